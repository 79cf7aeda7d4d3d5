chapter: dice
players: {min: 2, max: 6, more: true}
age: 5
minutes: 5
theme: garden
emblem: plucked
rules: plucked-sparrow
pieces: {die: die}
needs: [pencil]
page:
  setup: [+rounds setup]
  steps: [throw, scoring]
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["4 = 0", "1 = 4"]
options:
  rounds: {sets: rules.rounds, min: 1, max: 1000}
# The scene is drawn in millimetres.
pictures:
  plucked:
    - {path: M44 76 L41 93 H33 M57 76 L59 93 H68}
    - {path: M28 60 L12 52 M28 64 L9 64}
    - {path: M14 53 Q2 50 3 38 Q14 40 14 53 Z, fill: brown}
    - {path: M66 16 Q62 6 56 6 M70 15 Q71 6 76 3}
    - {polygon: [82, 28, 98, 37, 82, 40], fill: yellow}
    - {path: M24 60 Q36 46 50 44 C44 8 88 6 85 34 Q84 44 76 48 C80 70 68 80 52 80 Q30 80 24 60 Z, fill: pink-pale}
    - {path: M20 64 Q50 72 82 60 V84 H20 Z, fill: red, inside: true} # his spotted pants
    - {path: M38 73 h.1 M49 75 h.1 M60 73 h.1 M69 69 h.1, stroke: paper, width: 5, inside: true}
    - {path: M46 53 Q54 66 66 55}
    - {path: M50 43 Q64 52 78 46 M54 47 L44 38, fill: blue, thick: 6}
    - {circle: [70, 27, 7], fill: paper}
    - {circle: [71, 28, 2.6], fill: ink, stroke: none}
  feather:
    - {path: M26 76 Q22 56 36 40 L40 48 L44 32 Q62 12 92 6 Q88 30 74 48 L62 50 L68 56 Q50 76 26 76 Z, fill: brown}
    - {path: M8 96 Q40 56 76 22}
  egg:
    - {path: M50 3 C74 3 88 40 88 62 C88 108 12 108 12 62 C12 40 26 3 50 3 Z, fill: paper}
  twigs:
    - {path: M1 42 L18 54 M2 52 L24 50 M6 62 L22 55 M14 68 L32 58 M22 49 L40 54 M10 56 L30 67, stroke: brown-deep, width: 4, mirror: true}
  pointer:
    - {path: M6 40 H56 V22 L96 50 L56 78 V60 H6 Z, fill: red}
  sparrows-tree:
    - {rect: [-2, -2, 196, 270], fill: blue-pale, stroke: none}
    - {use: cloud, at: [13, 26, 18]}
    - {use: cloud, at: [178, 28, 18]}
    - {path: M-2 226 Q50 212 100 224 T194 220 V268 H-2 Z, fill: green}
    - {path: M-2 240 Q96 226 194 240 V268 H-2 Z, fill: green-pale}
    - {circle: [36, 62, 31], fill: green-pale}
    - {circle: [74, 50, 27], fill: green-pale, join: true}
    - {circle: [118, 50, 27], fill: green-pale, join: true}
    - {circle: [156, 62, 31], fill: green-pale, join: true}
    - {circle: [30, 108, 27], fill: green-pale, join: true}
    - {circle: [162, 108, 27], fill: green-pale, join: true}
    - {circle: [30, 146, 27], fill: green-pale, join: true}
    - {circle: [162, 146, 27], fill: green-pale, join: true}
    - {circle: [38, 180, 30], fill: green-pale, join: true}
    - {circle: [154, 180, 30], fill: green-pale, join: true}
    - {circle: [96, 120, 80], fill: green-pale, join: true}
    - {path: M96 90 Q70 96 22 90 M96 90 Q122 96 170 90 M96 146 Q70 152 22 146 M96 146 Q122 152 170 146 M96 202 Q70 208 22 202 M96 202 Q122 208 170 202, fill: brown, thick: 4}
    - {path: M76 244 Q87 236 88 210 L91 60 Q96 54 101 60 L104 210 Q105 236 116 244 Z, fill: brown, join: true}
    - {path: M94 216 V232 M99 168 V186 M95 104 V120, stroke: brown-deep}
    - {ellipse: [96, 150, 3, 5], fill: brown-deep}
    - {use: cherry, at: [66, 34, 11]}
    - {use: cherry, at: [124, 34, 11]}
    - {use: leaf, at: [52, 40, 8], rotate: -30}
    - {use: leaf, at: [140, 40, 8], rotate: 30}
    - {use: leaf, at: [80, 33, 8], rotate: 10}
    - {use: leaf, at: [111, 33, 8], rotate: -60}
    - {use: leaf, at: [82, 99, 8], rotate: 160}
    - {use: leaf, at: [110, 99, 8], rotate: 120}
    - {use: leaf, at: [82, 155, 8], rotate: 160}
    - {use: leaf, at: [110, 155, 8], rotate: 120}
    - {use: sparrow, at: [22, 53, 24]}
    - {path: M22.5 45 l4 -7 l3 6.4 Z, fill: red}
    - {rect: [37, 46, 42, 13], fill: red, round: 2}
    - {rect: [38.5, 47.5, 39, 10], fill: paper, round: 1}
    - {ellipse: [46, 74, 36, 7], fill: brown-deep}
    - {use: egg, at: [19.6, 69, 16.5]}
    - {use: egg, at: [32.8, 70, 16.5]}
    - {use: egg, at: [46, 70.5, 16.5]}
    - {use: egg, at: [59.2, 70, 16.5]}
    - {use: egg, at: [72.4, 69, 16.5]}
    - {path: M9 73 Q46 83 83 73 Q80 94 46 94 Q12 94 9 73 Z, fill: brown}
    - {path: M10 77 q10 6 24 6 M14 84 q10 5 20 4 M82 77 q-10 6 -24 6 M78 84 q-10 5 -20 4, stroke: yellow, width: 5, inside: true}
    - {use: twigs, at: [46, 78, 80]}
    - {rect: [33, 80, 26, 13], fill: red, round: 3}
    - {rect: [34.4, 81.4, 23.2, 10.2], fill: paper, round: 2}
    - {use: sparrow, at: [170, 53, 24], flip: true}
    - {path: M169.5 45 l-4 -7 l-3 6.4 Z, fill: blue}
    - {rect: [113, 46, 42, 13], fill: blue, round: 2}
    - {rect: [114.5, 47.5, 39, 10], fill: paper, round: 1}
    - {ellipse: [146, 74, 36, 7], fill: brown-deep}
    - {use: egg, at: [119.6, 69, 16.5]}
    - {use: egg, at: [132.8, 70, 16.5]}
    - {use: egg, at: [146, 70.5, 16.5]}
    - {use: egg, at: [159.2, 70, 16.5]}
    - {use: egg, at: [172.4, 69, 16.5]}
    - {path: M109 73 Q146 83 183 73 Q180 94 146 94 Q112 94 109 73 Z, fill: brown}
    - {path: M110 77 q10 6 24 6 M114 84 q10 5 20 4 M182 77 q-10 6 -24 6 M178 84 q-10 5 -20 4, stroke: yellow, width: 5, inside: true}
    - {use: twigs, at: [146, 78, 80]}
    - {rect: [133, 80, 26, 13], fill: blue, round: 3}
    - {rect: [134.4, 81.4, 23.2, 10.2], fill: paper, round: 2}
    - {use: sparrow, at: [170, 109, 24], flip: true}
    - {path: M169.5 101 l-4 -7 l-3 6.4 Z, fill: yellow}
    - {rect: [113, 102, 42, 13], fill: yellow, round: 2}
    - {rect: [114.5, 103.5, 39, 10], fill: paper, round: 1}
    - {ellipse: [146, 130, 36, 7], fill: brown-deep}
    - {use: egg, at: [119.6, 125, 16.5]}
    - {use: egg, at: [132.8, 126, 16.5]}
    - {use: egg, at: [146, 126.5, 16.5]}
    - {use: egg, at: [159.2, 126, 16.5]}
    - {use: egg, at: [172.4, 125, 16.5]}
    - {path: M109 129 Q146 139 183 129 Q180 150 146 150 Q112 150 109 129 Z, fill: brown}
    - {path: M110 133 q10 6 24 6 M114 140 q10 5 20 4 M182 133 q-10 6 -24 6 M178 140 q-10 5 -20 4, stroke: yellow, width: 5, inside: true}
    - {use: twigs, at: [146, 134, 80]}
    - {rect: [133, 136, 26, 13], fill: yellow, round: 3}
    - {rect: [134.4, 137.4, 23.2, 10.2], fill: paper, round: 2}
    - {use: sparrow, at: [170, 165, 24], flip: true}
    - {path: M169.5 157 l-4 -7 l-3 6.4 Z, fill: green}
    - {rect: [113, 158, 42, 13], fill: green, round: 2}
    - {rect: [114.5, 159.5, 39, 10], fill: paper, round: 1}
    - {ellipse: [146, 186, 36, 7], fill: brown-deep}
    - {use: egg, at: [119.6, 181, 16.5]}
    - {use: egg, at: [132.8, 182, 16.5]}
    - {use: egg, at: [146, 182.5, 16.5]}
    - {use: egg, at: [159.2, 182, 16.5]}
    - {use: egg, at: [172.4, 181, 16.5]}
    - {path: M109 185 Q146 195 183 185 Q180 206 146 206 Q112 206 109 185 Z, fill: brown}
    - {path: M110 189 q10 6 24 6 M114 196 q10 5 20 4 M182 189 q-10 6 -24 6 M178 196 q-10 5 -20 4, stroke: yellow, width: 5, inside: true}
    - {use: twigs, at: [146, 190, 80]}
    - {rect: [133, 192, 26, 13], fill: green, round: 3}
    - {rect: [134.4, 193.4, 23.2, 10.2], fill: paper, round: 2}
    - {use: sparrow, at: [22, 165, 24]}
    - {path: M22.5 157 l4 -7 l3 6.4 Z, fill: orange}
    - {rect: [37, 158, 42, 13], fill: orange, round: 2}
    - {rect: [38.5, 159.5, 39, 10], fill: paper, round: 1}
    - {ellipse: [46, 186, 36, 7], fill: brown-deep}
    - {use: egg, at: [19.6, 181, 16.5]}
    - {use: egg, at: [32.8, 182, 16.5]}
    - {use: egg, at: [46, 182.5, 16.5]}
    - {use: egg, at: [59.2, 182, 16.5]}
    - {use: egg, at: [72.4, 181, 16.5]}
    - {path: M9 185 Q46 195 83 185 Q80 206 46 206 Q12 206 9 185 Z, fill: brown}
    - {path: M10 189 q10 6 24 6 M14 196 q10 5 20 4 M82 189 q-10 6 -24 6 M78 196 q-10 5 -20 4, stroke: yellow, width: 5, inside: true}
    - {use: twigs, at: [46, 190, 80]}
    - {rect: [33, 192, 26, 13], fill: orange, round: 3}
    - {rect: [34.4, 193.4, 23.2, 10.2], fill: paper, round: 2}
    - {use: sparrow, at: [22, 109, 24]}
    - {path: M22.5 101 l4 -7 l3 6.4 Z, fill: purple}
    - {rect: [37, 102, 42, 13], fill: purple, round: 2}
    - {rect: [38.5, 103.5, 39, 10], fill: paper, round: 1}
    - {ellipse: [46, 130, 36, 7], fill: brown-deep}
    - {use: egg, at: [19.6, 125, 16.5]}
    - {use: egg, at: [32.8, 126, 16.5]}
    - {use: egg, at: [46, 126.5, 16.5]}
    - {use: egg, at: [59.2, 126, 16.5]}
    - {use: egg, at: [72.4, 125, 16.5]}
    - {path: M9 129 Q46 139 83 129 Q80 150 46 150 Q12 150 9 129 Z, fill: brown}
    - {path: M10 133 q10 6 24 6 M14 140 q10 5 20 4 M82 133 q-10 6 -24 6 M78 140 q-10 5 -20 4, stroke: yellow, width: 5, inside: true}
    - {use: twigs, at: [46, 134, 80]}
    - {rect: [33, 136, 26, 13], fill: purple, round: 3}
    - {rect: [34.4, 137.4, 23.2, 10.2], fill: paper, round: 2}
    - {use: pointer, at: [96, 42, 15]}
    - {use: pointer, at: [180.5, 98, 11], rotate: 90}
    - {use: pointer, at: [180.5, 154, 11], rotate: 90}
    - {use: pointer, at: [96, 192, 14], flip: true}
    - {use: pointer, at: [11.5, 154, 11], rotate: -90}
    - {use: pointer, at: [11.5, 98, 11], rotate: -90}
    - {use: plucked, at: [131.5, 236, 44]}
    - {use: feather, at: [112, 252, 10]}
    - {use: feather, at: [150, 216, 9], rotate: 60}
    - {use: feather, at: [104, 243, 8], rotate: -70}
    - {path: M172 250 V261 M38 250 V261, fill: brown, thick: 2}
    - {rect: [157, 231, 30, 20], fill: paper, round: 2}
    - {rect: [6, 231, 62, 20], fill: paper, round: 2}
    - {use: gift, at: [79, 252, 15]}
    - {use: daisies, at: [12, 258, 8]}
    - {use: snail, at: [56, 258, 9]}
extras:
  nests:
    mat:
      size: [192, 266]
      players: 6
      names: [[45, 48, 32, 9], [121, 48, 32, 9], [121, 104, 32, 9], [121, 160, 32, 9], [45, 160, 32, 9], [45, 104, 32, 9]]
      scene: sparrows-tree
      title: [96, 12, 150, 15]
      parts:
        - {at: [35, 83, 6, 7], text: "="}
        - {at: [39, 50, 5.5, 5.5], picture: pencil}
        - {at: [135, 83, 6, 7], text: "="}
        - {at: [115, 50, 5.5, 5.5], picture: pencil}
        - {at: [135, 139, 6, 7], text: "="}
        - {at: [115, 106, 5.5, 5.5], picture: pencil}
        - {at: [135, 195, 6, 7], text: "="}
        - {at: [115, 162, 5.5, 5.5], picture: pencil}
        - {at: [35, 195, 6, 7], text: "="}
        - {at: [39, 162, 5.5, 5.5], picture: pencil}
        - {at: [35, 139, 6, 7], text: "="}
        - {at: [39, 106, 5.5, 5.5], picture: pencil}
        - {at: [159.5, 235.5, 11, 11], dice: 1, hue: red}
        - {at: [172, 235, 13, 12], text: "−1", hue: red}
        - {at: [9, 233, 56, 9], dice: [2, 3, 4, 5, 6], hue: white}
        - {at: [9, 242.5, 11.2, 7.5], text: "+2"}
        - {at: [20.2, 242.5, 11.2, 7.5], text: "+3"}
        - {at: [31.4, 242.5, 11.2, 7.5], text: "+4"}
        - {at: [42.6, 242.5, 11.2, 7.5], text: "+5"}
        - {at: [53.8, 242.5, 11.2, 7.5], text: "+6"}
  scores:
    sheet:
      rows: {repeat: "{rounds}"}
