chapter: dice
players: {min: 2, max: 6, more: true, solo: true}
age: 7
minutes: 5
theme: garden
emblem: seesaw
rules:
  extends: seesaw
  stock: {token: 1} # It counts the throws.
pieces:
  die: die
  pawn: {form: pawn, markers: 1, size: 15}
  token: {form: token, picture: ball, colour: blue, size: 14}
page:
  steps: [throw, scoring]
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["3 5 1 6 2 2 4 = 9", "1 1 6 1 6 1 6 = -14"]
extras:
  ups-and-downs:
    mat:
      size: [192, 264]
      scene: playground
      title: [96, 10, 98, 14]
      parts:
        - {at: [0, 0, 24, 24], squares: "1..7", tile: air-balloon, hue: [red, orange, yellow, green, purple], way: [[16, 92], [176, 92]]}
        - {at: [0, 0, 24, 24], squares: "8..14", tile: air-balloon, hue: [red, orange, yellow, green, purple], way: [[176, 64], [16, 64]]}
        - {at: [0, 0, 24, 24], squares: "15..22", tile: air-balloon, hue: [red, orange, yellow, green, purple], way: [[16, 35], [176, 35]]}
        - {at: [0, 0, 23, 23], squares: "-1..-7", panel: round, hue: brown, way: [[16, 211], [172, 211]]}
        - {at: [0, 0, 23, 23], squares: "-8..-14", panel: round, hue: brown, way: [[172, 246], [16, 246]]}
        - {at: [3, 153, 26, 26], squares: 0, panel: round, hue: yellow}
        - {at: [56.2, 158.2, 15.5, 15.5], panel: round, hue: green}
        - {at: [58, 159.5, 12, 13], text: "+", hue: black}
        - {at: [72.2, 155.1, 15.5, 15.5], panel: round, hue: green}
        - {at: [74, 156.3, 12, 13], text: "+", hue: black}
        - {at: [88.2, 151.8, 15.5, 15.5], panel: round, hue: red}
        - {at: [90, 153.1, 12, 13], text: "−", hue: black}
        - {at: [104.2, 148.7, 15.5, 15.5], panel: round, hue: green}
        - {at: [106, 149.9, 12, 13], text: "+", hue: black}
        - {at: [120.2, 145.4, 15.5, 15.5], panel: round, hue: red}
        - {at: [122, 146.7, 12, 13], text: "−", hue: black}
        - {at: [136.2, 142.2, 15.5, 15.5], panel: round, hue: green}
        - {at: [138, 143.5, 12, 13], text: "+", hue: black}
        - {at: [152.2, 139.1, 15.5, 15.5], panel: round, hue: red}
        - {at: [154, 140.3, 12, 13], text: "−", hue: black}
pictures:
  air-balloon:
    - {polygon: [50, 90, 43, 100, 57, 100], fill: side}
    - {ellipse: [50, 48, 44, 46], fill: side}
    - {circle: [50, 50, 33], fill: side-pale, stroke: none}
    - {path: M18 28 Q24 14 38 10, stroke: paper, width: 4}
  dangling-legs:
    - {path: M42 69 Q35 72 37 78 L39 90 M58 69 Q65 72 63 78 L64 89, fill: side, thick: 10}
    - {rect: [34, 59, 32, 15], round: 6, fill: side, join: true}
    - {path: M44 90 Q44 97 40 97 H29 Q28 89 38 89 Z M59 89 Q59 96 63 96 H74 Q75 88 65 88 Z, fill: white}
  lad-seated:
    - {path: M42 45 Q27 46 22 32 M58 45 Q71 51 73 64, fill: side, thick: 7}
    - {circle: [21, 28, 5], fill: orange-pale}
    - {circle: [74, 68, 5], fill: orange-pale}
    - {use: dangling-legs, fill: blue-deep}
    - {path: M40 40 H60 Q65 50 65 63 Q50 66 35 63 Q35 50 40 40 Z, fill: side}
    - {use: lad-head, at: [50, 22, 47]}
  lass-seated:
    - {path: M58 45 Q73 46 78 34 M42 45 Q29 51 27 64, fill: side, thick: 7}
    - {circle: [79, 30, 5], fill: brown}
    - {circle: [26, 68, 5], fill: brown}
    - {use: dangling-legs, fill: yellow}
    - {path: M40 40 H60 Q65 50 65 63 Q50 66 35 63 Q35 50 40 40 Z, fill: side}
    - {use: lass-head, at: [50, 22, 47]}
  playground:
    - {rect: [0, 0, 192, 170], fill: blue-pale}
    - {use: sun, at: [179, 11, 19]}
    - {use: cloud, at: [20, 11, 22]}
    - {use: cloud, at: [100, 116, 20]}
    - {use: bird, at: [128, 112, 10]}
    - {path: M0 150 Q50 138 100 150 T192 146 V190 H0 Z, fill: green-pale}
    - {use: tree, at: [82, 138, 22]}
    - {path: M0 168 Q60 162 110 168 T192 166 V200 H0 Z, fill: green}
    - {path: M0 190 Q24 187 48 190 T96 190 T144 190 T192 189 V266 H0 Z, fill: brown} # the burrow
    - {path: M16 211 L172 211 L172 246 L16 246, fill: brown-deep, thick: 11}
    - {path: M7 189.25 Q16 188.5 25 188.5 V206 H7 Z, fill: brown-deep} # the shaft
    - {path: M16 92 L176 92 L176 64 L16 64 L16 35 L176 35, fill: white, thick: 1.4}
    - {path: M10 160 V100 M22 160 V100 M10 172 V204 M22 172 V204, fill: yellow, thick: 1.3} # the ladders
    - {line: [10.8, 110, 21.2, 110], fill: yellow, thick: 1, repeat: 7, step: [0, 6.5]}
    - {line: [10.8, 184, 21.2, 184], fill: yellow, thick: 1, repeat: 3, step: [0, 6]}
    - {ellipse: [112, 181, 62, 6], fill: yellow-pale}
    - {path: M98 183 L108 158 H116 L126 183 Z, fill: blue}
    - {line: [36, 171.6, 186, 141.6], fill: red, thick: 5} # the seesaw
    - {use: lad-seated, at: [43, 161, 38], fill: orange, rotate: -11}
    - {use: lass-seated, at: [176, 134.4, 38], fill: purple, rotate: -11}
    - {use: ball, at: [56, 184, 9]} # where the ball starts
    - {polygon: [64, 175, 68.4, 180.4, 65.8, 180.4, 65.8, 185, 62.2, 185, 62.2, 180.4, 59.6, 180.4], fill: yellow}
    - {use: daisies, at: [181, 178, 13]}
    - {use: rabbit-munching, at: [152, 174, 17]}
    - {use: carrot, at: [58, 194, 12]}
    - {use: carrot, at: [138, 194, 12]}
    - {use: treasure-chest, at: [42, 229, 14]}
    - {use: hedgehog-walking, at: [88, 229, 14]}
    - {use: key, at: [124, 229, 10]}
    - {use: gem, at: [150, 229, 9]}
    - {use: snail, at: [185, 229, 10]}
