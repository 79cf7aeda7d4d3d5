chapter: dice
players: {min: 2, max: 6, more: true, solo: true}
age: 6
minutes: 5
theme: garden
emblem: house
rules: house-number
pieces: {die: die}
needs: [pencil]
page:
  steps: [throw, place]
diagrams:
  example:
    rule: place
    show: turns
    picks: boxes
    turns: ["4@10 6@100 2@1 = 642", "5@100 6@10 6@1 = 566"]
# The scene is drawn in millimetres.
pictures:
  number-plate:
    - {rect: [0, 30, 100, 41], fill: side, round: 5}
    - {rect: [3.5, 33.5, 93, 34], fill: paper, round: 2}
    - {path: M34.5 33.5 V67.5 M65.5 33.5 V67.5}
  letter:
    - {rect: [8, 22, 84, 56], fill: white}
    - {path: M8 22 L50 56 L92 22}
    - {circle: [50, 56, 7], fill: red}
  street:
    - {rect: [-2, -2, 270, 196], fill: blue-pale, stroke: none}
    - {use: sun, at: [250, 15, 22]}
    - {use: cloud, at: [20, 14, 22]}
    - {use: goose-flying, at: [42, 16, 14]}
    - {rect: [-2, 150, 270, 14], fill: grey-pale}
    - {rect: [-2, 164, 270, 30], fill: grey}
    - {path: M6 179 h12 M30 179 h12 M54 179 h12 M78 179 h12 M102 179 h12 M126 179 h12 M150 179 h12 M174 179 h12 M198 179 h12 M222 179 h12 M246 179 h12, stroke: paper, width: 8}
    - {rect: [34, 29, 6, 16], fill: brown}
    - {rect: [4, 54, 43, 98], fill: red-pale}
    - {path: M4 54 l21.5 -26 l21.5 26 Z, fill: red}
    - {circle: [25.5, 44, 7.5], fill: yellow-pale}
    - {use: cat, at: [25.5, 44, 12.5]}
    - {rect: [7, 56.5, 37, 9], fill: paper, round: 4.5}
    - {use: pencil, at: [11.5, 61, 5.5]}
    - {use: number-plate, at: [25.5, 81, 37], fill: red}
    - {use: number-plate, at: [25.5, 99, 37], fill: red}
    - {use: number-plate, at: [25.5, 117, 37], fill: red}
    - {path: M28 152 v-17 c0 -9 14 -9 14 0 v17 Z, fill: red-deep}
    - {rect: [32, 139, 6, 1.8], fill: yellow, fixed: true}
    - {circle: [39.5, 144, 0.9], fill: yellow, fixed: true}
    - {rect: [9, 130, 14, 13], fill: blue-pale}
    - {path: M16 130 v13 M9 136 h14}
    - {circle: [11.5, 142.5, 2], fill: red}
    - {circle: [16, 142.5, 2], fill: yellow, fixed: true}
    - {circle: [20.5, 142.5, 2], fill: pink}
    - {rect: [8, 143.5, 16, 3.5], fill: brown}
    - {rect: [47, 54, 43, 98], fill: blue-pale}
    - {path: M47 54 v-7 h6 v-7 h6 v-7 h5 v-5 h9 v5 h5 v7 h6 v7 h6 v7 Z, fill: blue}
    - {circle: [68.5, 44, 7.5], fill: yellow-pale}
    - {use: rabbit, at: [68.5, 44, 12.5]}
    - {rect: [50, 56.5, 37, 9], fill: paper, round: 4.5}
    - {use: pencil, at: [54.5, 61, 5.5]}
    - {use: number-plate, at: [68.5, 81, 37], fill: blue}
    - {use: number-plate, at: [68.5, 99, 37], fill: blue}
    - {use: number-plate, at: [68.5, 117, 37], fill: blue}
    - {path: M52 152 v-17 c0 -9 14 -9 14 0 v17 Z, fill: blue-deep}
    - {rect: [56, 139, 6, 1.8], fill: yellow, fixed: true}
    - {circle: [63.5, 144, 0.9], fill: yellow, fixed: true}
    - {rect: [71, 130, 14, 13], fill: blue-pale}
    - {path: M78 130 v13 M71 136 h14}
    - {circle: [73.5, 142.5, 2], fill: red}
    - {circle: [78, 142.5, 2], fill: yellow, fixed: true}
    - {circle: [82.5, 142.5, 2], fill: pink}
    - {rect: [70, 143.5, 16, 3.5], fill: brown}
    - {rect: [120, 29, 6, 16], fill: brown}
    - {rect: [90, 54, 43, 98], fill: yellow-pale}
    - {path: M90 54 l6 -21 h31 l6 21 Z, fill: yellow, fixed: true}
    - {circle: [111.5, 44, 7.5], fill: yellow-pale}
    - {use: pig, at: [111.5, 44, 12.5]}
    - {rect: [93, 56.5, 37, 9], fill: paper, round: 4.5}
    - {use: pencil, at: [97.5, 61, 5.5]}
    - {use: number-plate, at: [111.5, 81, 37], fill: yellow, fixed: true}
    - {use: number-plate, at: [111.5, 99, 37], fill: yellow, fixed: true}
    - {use: number-plate, at: [111.5, 117, 37], fill: yellow, fixed: true}
    - {path: M114 152 v-17 c0 -9 14 -9 14 0 v17 Z, fill: yellow-deep}
    - {rect: [118, 139, 6, 1.8], fill: yellow, fixed: true}
    - {circle: [125.5, 144, 0.9], fill: yellow, fixed: true}
    - {rect: [95, 130, 14, 13], fill: blue-pale}
    - {path: M102 130 v13 M95 136 h14}
    - {circle: [97.5, 142.5, 2], fill: red}
    - {circle: [102, 142.5, 2], fill: yellow, fixed: true}
    - {circle: [106.5, 142.5, 2], fill: pink}
    - {rect: [94, 143.5, 16, 3.5], fill: brown}
    - {rect: [133, 54, 43, 98], fill: green-pale, fixed: true}
    - {path: M133 54 q11 -2 11 -14 c0 -16 21 -16 21 0 q0 12 11 14 Z, fill: green, fixed: true}
    - {circle: [154.5, 44, 7.5], fill: yellow-pale}
    - {use: dog, at: [154.5, 44, 12.5]}
    - {rect: [136, 56.5, 37, 9], fill: paper, round: 4.5}
    - {use: pencil, at: [140.5, 61, 5.5]}
    - {use: number-plate, at: [154.5, 81, 37], fill: green, fixed: true}
    - {use: number-plate, at: [154.5, 99, 37], fill: green, fixed: true}
    - {use: number-plate, at: [154.5, 117, 37], fill: green, fixed: true}
    - {path: M138 152 v-17 c0 -9 14 -9 14 0 v17 Z, fill: green-deep}
    - {rect: [142, 139, 6, 1.8], fill: yellow, fixed: true}
    - {circle: [149.5, 144, 0.9], fill: yellow, fixed: true}
    - {rect: [157, 130, 14, 13], fill: blue-pale}
    - {path: M164 130 v13 M157 136 h14}
    - {circle: [159.5, 142.5, 2], fill: red}
    - {circle: [164, 142.5, 2], fill: yellow, fixed: true}
    - {circle: [168.5, 142.5, 2], fill: pink}
    - {rect: [156, 143.5, 16, 3.5], fill: brown}
    - {rect: [206, 29, 6, 16], fill: brown}
    - {rect: [176, 54, 43, 98], fill: orange-pale}
    - {path: M176 54 l6 -16 l15.5 -9 l15.5 9 l6 16 Z, fill: orange}
    - {circle: [197.5, 44, 7.5], fill: yellow-pale}
    - {use: cow, at: [197.5, 44, 12.5]}
    - {rect: [179, 56.5, 37, 9], fill: paper, round: 4.5}
    - {use: pencil, at: [183.5, 61, 5.5]}
    - {use: number-plate, at: [197.5, 81, 37], fill: orange}
    - {use: number-plate, at: [197.5, 99, 37], fill: orange}
    - {use: number-plate, at: [197.5, 117, 37], fill: orange}
    - {path: M200 152 v-17 c0 -9 14 -9 14 0 v17 Z, fill: orange-deep}
    - {rect: [204, 139, 6, 1.8], fill: yellow, fixed: true}
    - {circle: [211.5, 144, 0.9], fill: yellow, fixed: true}
    - {rect: [181, 130, 14, 13], fill: blue-pale}
    - {path: M188 130 v13 M181 136 h14}
    - {circle: [183.5, 142.5, 2], fill: red}
    - {circle: [188, 142.5, 2], fill: yellow, fixed: true}
    - {circle: [192.5, 142.5, 2], fill: pink}
    - {rect: [180, 143.5, 16, 3.5], fill: brown}
    - {rect: [219, 54, 43, 98], fill: purple-pale}
    - {path: M219 54 c0 -32 43 -32 43 0 Z, fill: purple}
    - {circle: [240.5, 44, 7.5], fill: yellow-pale}
    - {use: wolf, at: [240.5, 44, 12.5]}
    - {rect: [222, 56.5, 37, 9], fill: paper, round: 4.5}
    - {use: pencil, at: [226.5, 61, 5.5]}
    - {use: number-plate, at: [240.5, 81, 37], fill: purple}
    - {use: number-plate, at: [240.5, 99, 37], fill: purple}
    - {use: number-plate, at: [240.5, 117, 37], fill: purple}
    - {path: M224 152 v-17 c0 -9 14 -9 14 0 v17 Z, fill: purple-deep}
    - {rect: [228, 139, 6, 1.8], fill: yellow, fixed: true}
    - {circle: [235.5, 144, 0.9], fill: yellow, fixed: true}
    - {rect: [243, 130, 14, 13], fill: blue-pale}
    - {path: M250 130 v13 M243 136 h14}
    - {circle: [245.5, 142.5, 2], fill: red}
    - {circle: [250, 142.5, 2], fill: yellow, fixed: true}
    - {circle: [254.5, 142.5, 2], fill: pink}
    - {rect: [242, 143.5, 16, 3.5], fill: brown}
    - {path: M96 182 V160 Q96 156 100 156 H138 L147 168 L155 170 V182 Z, fill: yellow, fixed: true} # the post van
    - {path: M126 159 H136.5 L143 168.5 H126 Z, fill: blue-pale}
    - {use: sheep, at: [132.5, 164, 10]}
    - {use: letter, at: [110, 167, 16]}
    - {circle: [108, 182, 6], fill: black}
    - {circle: [143, 182, 6], fill: black}
    - {circle: [108, 182, 2.4], fill: white}
    - {circle: [143, 182, 2.4], fill: white}
    - {use: letter, at: [86, 164, 9], rotate: -20}
    - {use: letter, at: [73, 171, 9], rotate: 25}
    - {use: letter, at: [59, 167, 9], rotate: -10}
    - {use: goose, at: [42, 171, 22]}
    - {use: gosling, at: [25, 177, 11]}
    - {use: gosling, at: [13, 177, 11]}
    - {use: snail, at: [200, 158, 11]}
    - {use: letter, at: [198, 151.5, 7], rotate: -15}
    - {path: M238 162 V150 c0 -7 11 -7 11 0 V162 Z, fill: red}
    - {rect: [240.5, 150, 6, 1.6], fill: ink}
extras:
  street:
    mat:
      size: [266, 192]
      players: 6
      names: [[15, 57, 27, 8], [58, 57, 27, 8], [101, 57, 27, 8], [144, 57, 27, 8], [187, 57, 27, 8], [230, 57, 27, 8]]
      scene: street
      title: [140, 13, 170, 15]
      parts:
        - {at: [8.3, 67.8, 11.5, 5.2], text: "100", hue: red}
        - {at: [19.8, 67.8, 11.5, 5.2], text: "10", hue: red}
        - {at: [31.3, 67.8, 11.5, 5.2], text: "1", hue: red}
        - {at: [51.3, 67.8, 11.5, 5.2], text: "100", hue: blue}
        - {at: [62.8, 67.8, 11.5, 5.2], text: "10", hue: blue}
        - {at: [74.3, 67.8, 11.5, 5.2], text: "1", hue: blue}
        - {at: [94.3, 67.8, 11.5, 5.2], text: "100", hue: yellow}
        - {at: [105.8, 67.8, 11.5, 5.2], text: "10", hue: yellow}
        - {at: [117.3, 67.8, 11.5, 5.2], text: "1", hue: yellow}
        - {at: [137.3, 67.8, 11.5, 5.2], text: "100", hue: green}
        - {at: [148.8, 67.8, 11.5, 5.2], text: "10", hue: green}
        - {at: [160.3, 67.8, 11.5, 5.2], text: "1", hue: green}
        - {at: [180.3, 67.8, 11.5, 5.2], text: "100", hue: orange}
        - {at: [191.8, 67.8, 11.5, 5.2], text: "10", hue: orange}
        - {at: [203.3, 67.8, 11.5, 5.2], text: "1", hue: orange}
        - {at: [223.3, 67.8, 11.5, 5.2], text: "100", hue: purple}
        - {at: [234.8, 67.8, 11.5, 5.2], text: "10", hue: purple}
        - {at: [246.3, 67.8, 11.5, 5.2], text: "1", hue: purple}
