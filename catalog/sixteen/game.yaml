chapter: dice
players: {min: 2, max: 6, more: true}
age: 7
minutes: 20
theme: antique
emblem: parrot-perched
rules: sixteen
pieces: {die: die, match: match}
needs: [pencil]
page:
  setup: [+matches setup]
  turn: [+round]
  steps: [throw, third-throw, dead]
  special: [scoring turn-order, second-half]
  goes-with: {round: turn-order}
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["6 5 = 11", "4 4 3 2 = 13", "6 6 = 12", "5 5 2 4 = 16"]
extras:
  middle:
    mat:
      size: [190, 162]
      scene: plank
      title: [116, 10, 142, 14]
      parts:
        - {at: [24, 49.5, 136, 16], squares: 8..15, panel: round, hue: [green, green, green, green, yellow, yellow, orange, orange]}
        - {at: [161, 78, 20, 20], squares: "{dead}", panel: round, hue: red}
        - {at: [28, 102, 64, 7], text: "{centre}", hue: black}
  scores:
    sheet:
      rows: {repeat: 20, height: 6.5}
      total: false
pictures:
  plank:
    - {rect: [0, 0, 190, 100], fill: blue-pale}
    - {use: sun, at: [177, 30, 18]}
    - {use: cloud, at: [140, 29, 18]}
    - {path: M96 86 Q114 74 134 86 Z, fill: yellow} # an island
    - {path: M114 82 Q112 78 115 74, fill: brown, thick: 1.4}
    - {use: palm-crown, at: [115, 73.5, 11]}
    - {path: M0 82 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 V260 H0 Z, fill: blue}
    - {line: [16, 60, 16, 3], fill: brown, thick: 2} # the ship
    - {path: M17 4 H40 L37 11 L40 18 H17 Z, fill: black}
    - {use: skull, at: [27, 11, 11]}
    - {path: M-2 21 H31 Q36 31 31 42 H-2 Z, fill: white}
    - {path: M6 20 v24 M21 20 v24, fill: red, thick: 6, width: 1, inside: true}
    - {use: parrot-perched, at: [8, 49, 16]}
    - {use: lad-cheering, at: [104, 35, 30], fill: red, rotate: 6}
    - {path: M93 28 Q96 17 105.5 18 Q115 19 117 30 Q105 24 93 28 Z, fill: black} # his hat
    - {circle: [105.5, 22, 1.6], fill: white, stroke: none}
    - {path: M-2 57 H36 Q36 84 22 96 H-2 Z, fill: brown}
    - {path: M-2 67 H40 M-2 77 H40 M-2 87 H40, inside: true, width: 1.8}
    - {circle: [8, 74, 4], fill: yellow}
    - {circle: [22, 74, 4], fill: yellow}
    - {rect: [22, 49, 140, 17], round: 2, fill: brown-pale} # the plank
    - {path: M0 93 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 q5 3 10 0 V260 H0 Z, fill: blue}
    - {path: M165 56 Q174 58 174 70 M168 53 Q178 56 178 68, width: 2}
    - {circle: [171, 88, 15], fill: white} # a lifebuoy
    - {path: M156 73 L186 103 M186 73 L156 103, fill: red, thick: 7, inside: true}
    - {path: M150 128 L158 112 Q164 118 166 128 Z, fill: grey} # the shark
    - {path: M174 138 L185 124 L183 139 L186 150 Z, fill: grey}
    - {path: M122 126 Q156 118 180 139 Q160 156 136 148 Q124 142 122 126 Z, fill: grey}
    - {path: M120 138 Q146 150 182 141 V160 H120 Z, fill: white, inside: true}
    - {path: M124 132 Q136 138 147 135 Q142 147 129 141 Z, fill: red-deep}
    - {path: M126 133 l2 4 2 -2.6 2.4 4 2 -3 2.6 3.6 2 -3.2 2.6 3 1.8 -3.2, fill: white, width: 1.2}
    - {circle: [140, 129, 2.8], fill: white}
    - {circle: [139.3, 128.4, 1.3], fill: ink, stroke: none}
    - {path: M153 131 q2 4 0 8 M157 131 q2 4 0 8, width: 1.8}
    - {rect: [12, 101, 94, 9], round: 4.5, fill: brown-pale}
    - {rect: [14, 110, 94, 9], round: 4.5, fill: brown-pale}
    - {rect: [12, 119, 94, 9], round: 4.5, fill: brown-pale}
    - {rect: [14, 128, 94, 9], round: 4.5, fill: brown-pale}
    - {rect: [12, 137, 94, 9], round: 4.5, fill: brown-pale}
    - {rect: [14, 146, 94, 9], round: 4.5, fill: brown-pale}
    - {path: M21 100 V156 M99 100 V156, fill: yellow-deep, thick: 1.5} # the raft
    - {use: fish, at: [128, 106, 12]}
    - {use: fish, at: [140, 112, 8]}
