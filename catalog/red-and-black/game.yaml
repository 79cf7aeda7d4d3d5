chapter: dice
players: {min: 2, max: 6, more: true, solo: true}
age: 7
minutes: 10
theme: garden
emblem: crow-thieving
rules:
  extends: red-and-black
  stock: {token: 1} # It counts the rounds.
pieces:
  red-die: {form: die, colour: red}
  black-die: {form: die, colour: black}
  pawn: {form: pawn, markers: 1, size: 15}
  token: {form: token, picture: sun, colour: blue, size: 15}
page:
  steps: [throw, scoring]
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["6+2+3+1 = 4", "1+2+5+1 = -3"]
extras:
  apples:
    mat:
      size: [192, 264]
      scene: orchard
      title: [96, 10, 104, 14]
      parts:
        - {at: [0, 0, 23, 23], squares: "1..4", tile: ripe-apple, way: [[96, 107], [162.9, 107]]}
        - {at: [0, 0, 23, 23], squares: "5..12", tile: ripe-apple, way: [[173, 84], [16.9, 84]]}
        - {at: [0, 0, 23, 23], squares: "13..19", tile: ripe-apple, way: [[26, 60], [159.8, 60]]}
        - {at: [0, 0, 23, 23], squares: "20..25", tile: ripe-apple, way: [[153, 37], [41.5, 37]]}
        - {at: [0, 0, 23, 23], squares: "-1..-4", tile: pecked-apple, way: [[96, 176], [26.1, 176]]}
        - {at: [0, 0, 23, 23], squares: "-5..-11", tile: pecked-apple, way: [[20, 200], [159.8, 200]]}
        - {at: [0, 0, 23, 23], squares: "-12..-18", tile: pecked-apple, way: [[162, 225], [22.2, 225]]}
        - {at: [0, 0, 23, 23], squares: "-19..-25", tile: pecked-apple, way: [[20, 250], [159.8, 250]]}
        - {at: [86, 136, 20, 17], text: "0", hue: black}
        - {at: [117, 150, 72, 14.5], squares: "1..{rounds}", panel: round, hue: yellow}
        - {at: [29, 100.5, 24, 11], dice: [6, 2], hue: red}
        - {at: [18.5, 100.5, 9, 11], text: "+", hue: black}
        - {at: [130, 171.5, 24, 11], dice: [3, 1], hue: black}
        - {at: [119.5, 171.5, 9, 11], text: "−", hue: black}
pictures:
  ripe-apple:
    - {line: [50, 22, 47, 4], fill: brown, thick: 4}
    - {path: M50 20 C20 2 0 30 6 58 C12 88 36 100 50 92 C64 100 88 88 94 58 C100 30 80 2 50 20 Z, fill: red}
    - {path: M52 14 Q60 -2 76 4 Q68 18 52 14 Z, fill: green}
    - {circle: [50, 53, 31], fill: red-pale, stroke: none}
  pecked-apple:
    - {line: [50, 22, 47, 4], fill: brown, thick: 4}
    - {path: M50 18 C18 0 -1 26 2 56 C6 88 36 100 50 93 C64 100 94 88 98 56 Q99 42 94 31 Q83 33 82 23 Q72 23 71 12 Q60 12 50 18 Z, fill: grey}
    - {ellipse: [50, 54, 44, 27], fill: grey-pale, stroke: none}
  orchard:
    - {rect: [0, 0, 192, 150], fill: blue-pale}
    - {use: cloud, at: [14, 11, 22]}
    - {use: sun, at: [179, 12, 20]}
    - {path: M0 132 Q50 122 100 130 T192 126 V170 H0 Z, fill: green-pale}
    - {use: farm, at: [176, 130, 20]}
    - {path: M0 146 Q60 138 110 144 T192 142 V266 H0 Z, fill: green}
    - {path: M0 166 Q60 160 110 166 T192 166 V266 H0 Z, fill: yellow-pale} # the crows' field
    - {path: M0 188 Q96 184 192 188 M0 213 Q96 209 192 213 M0 238 Q96 234 192 238, stroke: yellow-deep, inside: true}
    - {path: M74 156 Q86 136 82 108 H110 Q106 136 118 156 Z, fill: brown} # the apple tree
    - {ellipse: [96, 70, 84, 48], fill: green-deep}
    - {circle: [22, 62, 20], fill: green-deep, join: true}
    - {circle: [42, 38, 21], fill: green-deep, join: true}
    - {circle: [76, 34, 18], fill: green-deep, join: true}
    - {circle: [114, 34, 18], fill: green-deep, join: true}
    - {circle: [150, 38, 21], fill: green-deep, join: true}
    - {circle: [171, 62, 19], fill: green-deep, join: true}
    - {circle: [174, 90, 17], fill: green-deep, join: true}
    - {circle: [160, 105, 17], fill: green-deep, join: true}
    - {circle: [128, 107, 16], fill: green-deep, join: true}
    - {circle: [20, 92, 18], fill: green-deep, join: true}
    - {circle: [42, 104, 18], fill: green-deep, join: true}
    - {circle: [70, 106, 16], fill: green-deep, join: true}
    - {path: M62 110.8 Q76 109.6 96 112, fill: brown, thick: 1.8} # the bird's perch
    - {path: M96 139 L96 107 L162.9 107 L173 84 L16.9 84 L26 60 L159.8 60 L153 37 L41.5 37, fill: brown-pale, thick: 4}
    - {path: M96 139 L96 176 L26.1 176 L20 200 L159.8 200 L162 225 L22.2 225 L20 250 L159.8 250, fill: brown, thick: 4}
    - {polygon: [96, 119.6, 99.4, 125.6, 92.6, 125.6], fill: red, width: 1.4}
    - {polygon: [96, 163.4, 92.6, 157.4, 99.4, 157.4], fill: black, width: 1.4}
    - {path: M82 136 Q96 120 110 136, fill: yellow-deep, thick: 1.6}
    - {path: M78 134 H114 L109 154 H83 Z, fill: yellow} # the basket
    - {rect: [76, 132, 40, 4], round: 2, fill: yellow-deep}
    - {use: lass-cheering, at: [58, 141, 34]}
    - {use: apple, at: [36, 153, 8]}
    - {use: hen-pecking, at: [18, 149, 17]}
    - {use: scarecrow, at: [140, 135, 25]}
    - {use: bird, at: [70, 104, 13]}
    - {rect: [16, 98, 41, 16], round: 4, fill: white}
    - {rect: [117, 169, 41, 16], round: 4, fill: white}
    - {use: crow-thieving, at: [175, 179, 24]}
    - {use: crow-thieving, at: [182, 202, 16], rotate: -12}
    - {use: crow-thieving, at: [182, 248, 16], rotate: 8}
