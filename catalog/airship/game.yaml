chapter: dice
players: {min: 2, max: 4, more: true}
age: 4
minutes: 15
theme: garden
emblem: airship
rules: airship
pieces: {die: die, token: {form: token, picture: teddy, colour: yellow}}
page:
  steps: [throw, scoring]
  special: [+out]
  goes-with: {out: end}
diagrams:
  picture: {rule: setup, mat: airship}
  example:
    rule: scoring
    show: turns
    turns: ["1 = 5", "1 = 7", "6 = 4"]
# The scene is drawn in millimetres.
pictures:
  flight:
    - {rect: [-2, -2, 236, 176], fill: blue-pale, stroke: none}
    - {use: sun, at: [217, 14, 24]}
    - {use: cloud, at: [18, 118, 28]}
    - {use: cloud, at: [212, 112, 26]}
    - {use: goose-flying, at: [188, 10, 17]}
    - {path: M-2 150 Q30 134 70 148 T160 148 T234 144 V174 H-2 Z, fill: green-pale}
    - {path: M-2 165 Q60 154 120 156 T234 155 V174 H-2 Z, fill: green}
    - {ellipse: [124, 164, 48, 3.4], fill: green-deep, stroke: none}
    - {use: farm, at: [16, 146, 19]}
    - {use: tree, at: [36, 148, 15]}
    - {use: flower, at: [50, 164, 9]}
    - {path: M46 48 L24 14 H5 L14 60 L5 104 H24 L46 72 Z, fill: red}
    - {path: M92 98 L78 126 M112 100 L106 126 M140 100 L142 126 M160 98 L170 126} # ropes
    - {path: M128 18 V3 L144 7 L128 11, fill: red}
    - {path: M14 60 C36 0 226 -2 226 60 C226 122 36 120 14 60 Z, fill: yellow}
    - {path: M0 60 C44 20 206 12 238 46 V76 C206 106 42 105 0 60 Z, fill: white, inside: true}
    - {circle: [234, 60, 15], fill: red, inside: true}
    - {path: M82 142 H62, fill: grey, thick: 2.5} # the propeller
    - {path: M62 142 C53 122 71 122 62 142 C53 162 71 162 62 142 Z, fill: red}
    - {use: rabbit, at: [93, 116, 24]}
    - {use: cat, at: [124, 117, 22]}
    - {use: pig, at: [155, 119.5, 21]}
    - {path: M76 126 H172 L167 158 Q166 164 160 164 H88 Q82 164 81 158 Z, fill: brown} # the gondola
    - {path: M70 138 H180 M70 147 H180 M70 156 H180 M88 126 V166 M100 126 V166 M160 126 V166, stroke: brown-deep, inside: true}
    - {rect: [73, 124, 102, 6], fill: red, round: 3}
    - {path: M168 135 h7 M170.2 142 h7 M172.4 149 h7 M174.6 156 h7 M176.8 163 h7, fill: yellow, thick: 1} # the ladder
    - {path: M165.5 127 L178 167 M172.5 127 L185 167, fill: yellow, thick: 1.3, join: true}
    - {ellipse: [209, 164, 18, 4.8], fill: blue-pale} # the pond
    - {use: goose-swimming, at: [209, 159.6, 16], flip: true}
    - {use: snail, at: [36, 165, 9]}
extras:
  airship:
    mat:
      size: [232, 172]
      scene: flight
      title: [60, 8.6, 70, 11]
      parts:
        - {at: [42, 37, 32, 32], squares: 1, panel: round, hue: red}
        - {at: [51, 69.5, 14, 14], dice: 1, hue: red}
        - {at: [77, 37, 32, 32], squares: 2, panel: round, hue: orange}
        - {at: [86, 69.5, 14, 14], dice: 2, hue: orange}
        - {at: [112, 37, 32, 32], squares: 3, panel: round, hue: green}
        - {at: [121, 69.5, 14, 14], dice: 3, hue: green}
        - {at: [147, 37, 32, 32], squares: 4, panel: round, hue: blue}
        - {at: [156, 69.5, 14, 14], dice: 4, hue: blue}
        - {at: [182, 37, 32, 32], squares: 5, panel: round, hue: purple}
        - {at: [191, 69.5, 14, 14], dice: 5, hue: purple}
        - {at: [104, 132, 58, 29], squares: 6, hue: yellow}
        - {at: [86, 139, 15, 15], dice: 6, hue: yellow}
