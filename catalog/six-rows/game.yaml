chapter: dice
players: {min: 2, max: 6}
age: 7
minutes: 10
theme: garden
emblem: rabbit-munching
rules: six-rows
pieces: {die: die}
needs: [pencil]
page:
  steps: [throw, row, scoring]
diagrams:
  example:
    rule: scoring
    show: turns
    picks: rows
    turns: ["6 @6 = 36", "2 @1 = 2", "3 @4 = 48"]
extras:
  scores:
    sheet:
      scene: {picture: kitchen-garden, size: [190, 174], title: [95, 10.5, 90, 15], table: [48, 74, 138, 96]}
      banner:
        - {at: [55, 60, 10, 10], dice: 6, hue: white}
        - {at: [68, 60.5, 42, 9], text: "× 6 = 36", hue: black}
        - {at: [124, 60, 10, 10], dice: 1, hue: white}
        - {at: [137, 60.5, 42, 9], text: "× 6 = 6", hue: black}
      rows: {label: "× {n}", repeat: "{rounds}", height: 11}
pictures:
  kitchen-garden:
    - {rect: [0, 0, 190, 90], fill: blue-pale}
    - {use: sun, at: [14, 13, 21]}
    - {use: cloud, at: [160, 11, 20]}
    - {use: cloud, at: [104, 28, 15]}
    - {path: M0 42 Q50 30 100 42 T190 36 V90 H0 Z, fill: green-pale}
    - {use: fence, at: [6, 46, 16]}
    - {use: fence, at: [21, 46, 16]}
    - {use: fence, at: [36, 46, 16]}
    - {use: fence, at: [51, 46, 16]}
    - {use: fence, at: [66, 46, 16]}
    - {use: fence, at: [81, 46, 16]}
    - {use: fence, at: [96, 46, 16]}
    - {use: fence, at: [111, 46, 16]}
    - {use: fence, at: [126, 46, 16]}
    - {use: fence, at: [141, 46, 16]}
    - {path: M0 52 Q60 48 110 51 T190 50 V180 H0 Z, fill: green}
    - {rect: [152, 32, 32, 23], fill: orange} # the shed
    - {polygon: [148, 33, 168, 19, 188, 33], fill: red}
    - {rect: [157, 37, 10, 18], fill: blue}
    - {rect: [171, 38, 9, 8], fill: yellow-pale}
    - {path: M175.5 38 v8 M171 42 h9, width: 1.6}
    - {use: sparrow, at: [169, 16, 9]}
    - {use: sunflower, at: [143, 43, 25]}
    - {use: scarecrow, at: [122, 40, 30]}
    - {use: lad-riding, at: [52, 39, 32], fill: red}
    - {rect: [44, 47, 12, 7], fill: brown} # a crate to sit on
    - {path: M69 44 L78 37, fill: blue, thick: 1.5}
    - {rect: [62, 38, 9, 9], round: 1.5, fill: blue, rotate: 15} # the watering can
    - {path: M80 37 q5 1 6 7 M80 38.5 q3 2 3 7 M81 35.5 q7 1 8 8, stroke: blue-deep, width: 2}
    - {use: flower, at: [86, 50, 10]}
    - {use: snail, at: [101, 52, 9]}
    - {use: rabbit-munching, at: [21, 55, 29]}
    - {rect: [2, 85, 50, 11], round: 5, fill: brown-pale}
    - {use: sunflower, at: [25, 90.4, 10]}
    - {rect: [2, 97.2, 50, 11], round: 5, fill: brown-pale}
    - {use: cabbage, at: [19, 102.6, 10]}
    - {use: cabbage, at: [31, 102.6, 10]}
    - {rect: [2, 109.4, 50, 11], round: 5, fill: brown-pale}
    - {use: carrot, at: [15, 114.8, 10]}
    - {use: carrot, at: [25, 114.8, 10]}
    - {use: carrot, at: [35, 114.8, 10]}
    - {rect: [2, 121.6, 50, 11], round: 5, fill: brown-pale}
    - {use: strawberry, at: [10, 127, 10]}
    - {use: strawberry, at: [20, 127, 10]}
    - {use: strawberry, at: [30, 127, 10]}
    - {use: strawberry, at: [40, 127, 10]}
    - {rect: [2, 133.8, 50, 11], round: 5, fill: brown-pale}
    - {use: cabbage, at: [8, 139.2, 7.6]}
    - {use: cabbage, at: [16.6, 139.2, 7.6]}
    - {use: cabbage, at: [25.2, 139.2, 7.6]}
    - {use: cabbage, at: [33.8, 139.2, 7.6]}
    - {use: cabbage, at: [42.4, 139.2, 7.6]}
    - {rect: [2, 146, 50, 11], round: 5, fill: brown-pale}
    - {use: carrot, at: [7.5, 151.4, 9]}
    - {use: carrot, at: [14.5, 151.4, 9]}
    - {use: carrot, at: [21.5, 151.4, 9]}
    - {use: carrot, at: [28.5, 151.4, 9]}
    - {use: carrot, at: [35.5, 151.4, 9]}
    - {use: carrot, at: [42.5, 151.4, 9]}
    - {rect: [50, 58, 65, 14], round: 3, fill: yellow-pale}
    - {rect: [119, 58, 65, 14], round: 3, fill: white}
    - {use: hen-pecking, at: [15, 165, 12]}
    - {use: gosling, at: [28, 166, 8]}
    - {use: gosling, at: [37, 166, 8]}
    - {use: daisies, at: [8, 77, 10]}
    - {use: daisies, at: [39, 77, 10]}
  cabbage:
    - {ellipse: [26, 62, 20, 28], fill: green-deep, rotate: -25, mirror: true}
    - {circle: [50, 50, 33], fill: green-pale}
    - {path: M20 44 Q56 44 58 88 Q16 92 20 44 Z, fill: green, mirror: true}
