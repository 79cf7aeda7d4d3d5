chapter: dice
players: {min: 2, max: 6}
age: 8
minutes: 20
theme: antique
emblem: die-tumbling
rules: four-two-one
pieces: {die: die, token: token}
page:
  turn: [+round turn-order, scoring]
  steps: [throw first-half, second-half, limit keep]
  goes-with: {round: turn-order}
diagrams:
  example: {rule: first-half, show: turns, turns: ["5+5+5", "6+4+3"]}
extras:
  table:
    mat:
      size: [266, 190]
      scene: cafe-counter
      title: [77, 11.5, 62, 17]
      parts:
        - {at: [179, 22.5, 78, 158], combinations: true}
        - {at: [184, 11.5, 68, 6.5], text: "{ladder}", hue: black}
        - {at: [15, 98, 36, 9], text: "{pot}"}
pictures:
  cafe-counter:
    - {rect: [0, 0, 266, 70], fill: blue-pale}
    - {use: cloud, at: [70, 31, 16]}
    - {use: cloud, at: [146, 29, 13]}
    - {path: M98 64 Q109 46 111 24 L112 20 L113 24 Q115 46 126 64 H119 Q112 51 105 64 Z, fill: brown-pale} # the tower
    - {path: M104.5 51 H119.5 M108 40 H116 M106 51 L115 40 M118 51 L109 40 M109 40 L113.5 31 M115 40 L110.5 31, width: 1.6}
    - {use: town-house, at: [14, 46, 38], fill: yellow-pale}
    - {use: town-house, at: [40, 49, 33], fill: pink-pale}
    - {use: town-house, at: [63, 52, 28], fill: white}
    - {use: tree, at: [87, 55, 20]}
    - {use: tree, at: [134, 56, 17]}
    - {use: town-house, at: [159, 48, 35], fill: white}
    - {path: M0 -2 V15 a7 6 0 0 0 14 0 V-2 Z, fill: red, repeat: 10, step: [28, 0]} # the awning
    - {path: M14 -2 V15 a7 6 0 0 0 14 0 V-2 Z, fill: white, repeat: 9, step: [28, 0]}
    - {rect: [-2, 62, 270, 130], fill: brown-pale} # the counter
    - {path: M0 92 H266 M0 117 H266 M0 142 H266 M0 167 H266 M70 67 V92 M150 167 V190 M12 117 V142, stroke: brown, width: 1.6}
    - {rect: [-2, 62, 270, 5], fill: grey-pale}
    - {use: farm-cat, at: [148, 51, 30]}
    - {use: patio-geranium, at: [27, 55, 20]}
    - {use: sparrow, at: [99, 59.5, 10]}
    - {circle: [117, 131, 53], fill: brown-deep, stroke: none} # the tray, and its shadow
    - {circle: [116, 129, 53], fill: brown}
    - {circle: [116, 129, 49.5], stroke: brown-deep, width: 1.6}
    - {circle: [116, 129, 46], fill: green-deep}
    - {circle: [116.6, 130.2, 44.4], fill: green, stroke: none, fixed: true}
    - {circle: [116, 129, 37], stroke: green-pale, width: 2}
    - {star: [116, 129, 9, 3.4], points: 8, fill: green-pale, stroke: none, fixed: true}
    - {circle: [33.5, 104, 29], fill: brown, stroke: none} # the saucer for the tokens
    - {circle: [33, 102.5, 29], fill: white}
    - {circle: [33, 102.5, 25.5], stroke: blue, width: 7}
    - {circle: [33, 102.5, 22], stroke: blue, width: 1.6}
    - {circle: [19, 150, 14], fill: white} # a coffee
    - {rect: [24, 147.5, 10, 5], round: 2.4, fill: white, rotate: 10}
    - {circle: [19, 149.5, 9], fill: white}
    - {circle: [19, 149.5, 7], fill: brown-deep}
    - {use: heart, at: [19, 150, 7], fill: white}
    - {rect: [35, 159, 32, 25], fill: white, rotate: -12} # a croissant on its napkin
    - {rect: [37.5, 161.5, 27, 20], stroke: red, width: 2, rotate: -12}
    - {use: croissant, at: [51, 171, 29], rotate: -18}
    - {rect: [173, 4, 90, 182], round: 4, fill: brown} # the slate
    - {rect: [176.5, 7.5, 83, 175], round: 2, fill: blue-deep}
    - {rect: [179.5, 9.8, 77, 10.4], round: 2.5, fill: yellow-pale, stroke: none}
  town-house:
    side: white
    shapes:
      - {rect: [62, 4, 9, 14], fill: orange}
      - {rect: [16, 30, 68, 70], fill: side}
      - {polygon: [13, 32, 23, 12, 77, 12, 87, 32], fill: grey}
      - {circle: [50, 22, 5], fill: white}
      - {rect: [25, 40, 11, 17], fill: blue-pale, repeat: 3, step: [19.5, 0]}
      - {rect: [25, 68, 11, 17], fill: blue-pale, repeat: 3, step: [19.5, 0]}
      - {line: [16, 60, 84, 60]}
  croissant:
    - {path: M22 44 Q2 58 12 76 Q24 74 30 60 Z, fill: orange, mirror: true}
    - {path: M38 28 Q18 30 16 50 Q22 64 42 62 Z, fill: orange, mirror: true}
    - {path: M33 28 Q50 16 67 28 L59 62 Q50 67 41 62 Z, fill: orange}
    - {path: M43 31 Q50 27 57 31, stroke: yellow-pale, width: 4}
