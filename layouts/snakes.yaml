# On rows of these lengths every ladder is straight and steep, and nothing crosses.
zigzag: {goal: 131, columns: 11, rows: [11, 10, 10, 11, 10, 10, 11, 7, 3, 7, 9, 9, 11, 8, 5]}
scene:
  in-rules: true
  theme: garden
  # It fills three sheets of A4 with cells of 25 mm, and one with cells of 16 mm.
  size: [112.9, 176]
  cells: [1.45, 19, 110, 150]
  title: [36, 7.6, 58, 8.6]
  corners: true
  goal: [91.6, 18, 21]
  tiles: [light, yellow-pale]
  road: {width: 10.3, fill: green-deep}
  stretches:
    - from: 0
      tiles: [jungle-river-deep, jungle-river]
      scenes: {7: jungle-fish, 10: jungle-lilies, 19: jungle-ducks, 23: jungle-hippo, 27: jungle-frog}
    - from: 31
      tiles: [jungle-bank-deep, jungle-bank]
      scenes: {39: jungle-flamingos, 48: jungle-turtles, 59: jungle-snail}
    - from: 62
      tiles: [jungle-floor-deep, jungle-floor]
      scenes: {64: jungle-bananas, 75: jungle-chameleon, 81: jungle-butterflies}
    - from: 83
      tiles: [jungle-bough-deep, jungle-bough]
      scenes: {86: jungle-nest, 93: jungle-parrots}
    - from: 108
      tiles: [jungle-wall-deep, jungle-wall]
      scenes: {113: temple-spill, 117: temple-light, 121: temple-shrine}
  routes:
    # Ladders and snakes pass between the numbers.
    - [[33.4, 147.4], [75.8, 105]]
    - [[54, 147.8], [62.6, 126.3]]
    - [[17.3, 124.6], [17.3, 85.4]]
    - [[97.3, 94.6], [97.3, 75.4]]
    - [[33.4, 97.4], [65.6, 65.2]]
    - [[38, 87.4], [26.6, 55.2]]
    - [[43.8, 47.6], [76, 15.4]]
    - [[87.3, 34.6], [87.3, 26]]
    - [[38.1, 37.6], [37.7, 16]]
    - [[76.7, 136.8], [81, 137.8], [85, 137], [87.6, 140], [87.4, 144.5], [90, 147.4], [93, 147], [96, 146]]
    - [[56.7, 106.8], [58.4, 111], [57, 115.4], [53, 117.4], [49, 117], [47.4, 120], [48, 123.4], [47, 126], [44.4, 126.6]]
    - [[76.7, 96.8], [81, 97.8], [85.5, 96.8], [88.4, 100.5], [86.8, 105.5], [88.6, 110], [86.8, 115.5], [88.4, 120], [88, 124], [86.6, 126.2], [84.2, 126.6]]
    - [[6, 56.8], [4, 61.5], [4.6, 66], [7.4, 70], [6.4, 75], [8.6, 80], [8.8, 85], [8.4, 90], [8.2, 94], [7, 96], [4.6, 96.4]]
    - [[66.6, 37.2], [68.4, 41.6], [67.6, 45], [70, 47.6], [74, 48.4], [76, 52], [74.6, 57], [76.8, 62], [76, 67], [78, 72], [77.2, 75.8], [74.4, 76.6]]
    - [[26.6, 27.2], [28.6, 31.5], [27.6, 36], [23.5, 37.8], [19.6, 37.4], [17.4, 41], [17.8, 44], [16.6, 46.2], [14, 46.6]]
    - [[46.6, 7.2], [48.8, 11.5], [48, 15.6], [47, 18.6], [48.4, 22], [47.6, 25.2], [46, 26.6], [43.6, 26.8]]
  back:
    # The sun rises behind the temple, above the roof of the forest.
    - {rect: [-9, -9, 140, 60], fill: blue-pale, stroke: none}
    - {path: M92 20 L60 -9 H72 Z M92 20 L83 -9 H92 Z M92 20 L102 -9 H114 Z M92 20 L122 -2 V8 Z M92 20 L36 -9 H14 Z, fill: yellow-pale, stroke: none, texture: true}
    - {path: M-9 22 Q4 12 14 19 Q26 11 38 18 Q50 12 62 17 Q72 11 80 17 H122 V190 H-9 Z, fill: green-deep, stroke: none}
    - {use: jungle-crown, at: [37, 19.6, 13]}
    - {use: jungle-crown, at: [49, 19, 15]}
    - {use: jungle-crown, at: [62, 18.6, 14]}
    - {path: M74 29 V16.4 H77.4 V11.6 H81.4 V7 H102 V11.6 H106 V16.4 H109.6 V22 H114 V28 H74 Z, fill: orange-pale}
    - {path: M70 16.4 H114 M70 11.6 H114 M70 22 H114 M80 11.6 V16.4 M103.4 11.6 V16.4 M78 16.4 V22 M105.6 16.4 V22, stroke: orange, inside: true}
    - {path: M81.6 27 V15 Q81.6 7.6 91.6 7.6 Q101.6 7.6 101.6 15 V27 Z, fill: purple-deep}
    - {path: M79.6 7.4 L84 3.4 H99.4 L103.8 7.4 Z, fill: red}
    - {star: [91.7, 3.4, 2.6, 1.2], fill: yellow}
    - {path: M80 7.4 Q74 12 67 11.6 M103.6 7.4 Q108 11 114 10.6}
    - {path: M77.6 9.2 L77.6 12.6 L75 10.4 Z M70.8 11.5 L69.4 14.2 L68 11.7 Z M109.2 10.4 L110.4 13.2 L112 10.7 Z, fill: red}
    - {path: M74.2 10.7 L73.6 13.8 L71.4 11.4 Z M105.4 8.7 L105.4 11.8 L108.2 10.1 Z, fill: blue}
    - {star: [72, 4, 1.7, 0.8], fill: yellow}
    - {star: [108, 4, 1.7, 0.8], fill: pink}
    # A monkey swings from the tallest tree.
    - {path: M1 42 Q5 28 2 14 H6 Q7 22 8 22.6 Q16 19 30 19.6 V21 Q16 21.4 8.4 26 Q7.6 34 9 42 Z, fill: brown}
    - {use: jungle-crown, at: [3, 15, 16]}
    - {use: jungle-crown, at: [28.6, 19.4, 10]}
    - {use: jungle-leaves, at: [27.4, 34.6, 10]}
    - {use: jungle-leaves, at: [9, 35.6, 8]}
    - {use: monkey-swinging, at: [15.6, 29.2, 18]}
    - {use: jungle-flower, at: [24, 37, 3.6]}
    # On the right, an elephant bathes below the waterfall.
    - {path: M66 46 H122 V96 H66 Z, fill: blue-pale, stroke: none}
    - {path: M66 70 Q78 65 90 70 Q98 66 106 69 V96 H66 Z, fill: green-pale, stroke: none}
    - {path: M66 78 Q76 70 84 76 Q92 71 104 77 V96 H66 Z, fill: dark, stroke: none, texture: true}
    - {path: M100 88 Q100 80 102.4 78.6 Q101.6 72 103.6 70.6 Q102.8 66 104.4 64 Q103.6 59.4 106 59 H122 V88 Z, fill: grey}
    - {path: M102.4 78.6 H105 M103.6 70.6 H106 M104.4 64 H106, stroke: grey-deep}
    - {path: M103.4 60.4 Q103 57.4 105.6 57.2 Q108 55.6 111 56.4 Q114 54.6 122 56 V61 H105 Z, fill: green}
    - {path: M114 57.4 C108 57.2 106.2 58.6 106 64 Q105.8 76 104.6 86 H111.4 Q110.6 74 110.6 64 Q110.6 60 114 59.8 Z, fill: blue-pale}
    - {path: M110.4 58.8 Q107.6 59.4 107.5 66 M109.2 65 V74 M107.4 71 L106.9 80 M109.4 77.6 V82, stroke: white, width: 5, texture: true}
    - {path: M79 96 Q78 84.4 88 84 H122 V96 Z, fill: blue-pale}
    - {path: M102.6 86 q-1 -2.4 1.6 -2.4 q1 -2.2 3 -0.6 q2 -1.8 3.2 0.4 q3 -0.4 2.4 2.6 Z, fill: white}
    - {path: M90 58.6 Q96 57.6 102.4 58, fill: brown-deep, thick: 0.9}
    - {use: sloth-hanging, at: [97, 61.4, 11], flip: true}
    - {use: jungle-crown, at: [94.6, 51.6, 12]}
    - {use: snakes-elephant-bathing, at: [92.8, 78.6, 21.5]}
    - {use: jungle-leaves, at: [73.4, 87, 5]}
    # On the left, a tiger plays in a glade.
    - {path: M-9 74 H46 V104 H-9 Z, fill: green-pale, stroke: none}
    - {path: M-9 88 Q6 82 16 87 Q30 81 46 88 V104 H-9 Z, fill: dark, stroke: none, texture: true}
    - {path: M-9 95 Q20 92 46 95 V104 H-9 Z, fill: green, stroke: none}
    - {use: jungle-leaves, at: [4, 95.4, 8]}
    - {use: jungle-leaves, at: [40, 95.6, 6]}
    - {use: snakes-tiger-pouncing, at: [20.8, 89.4, 18.6]}
    - {use: butterfly, at: [37, 83.6, 4], rotate: 20}
    # A giraffe has come down to the bank.
    - {path: M96 96 H122 V134 H96 Z, fill: blue-pale, stroke: none}
    - {path: M96 122 Q106 117 122 121 V140 H96 Z, fill: dark, stroke: none, texture: true}
    - {use: giraffe-standing, at: [106.5, 119, 18.6]}
    # The river.
    - {path: M-9 136 H122 V190 H-9 Z, fill: blue, stroke: none}
    - {path: M-9 136 H16 V152 H-9 Z, fill: green-pale, stroke: none}
    - {path: M-9 149 Q4 145 16 149 V153 H-9 Z, fill: dark, stroke: none, texture: true}
    - {use: flamingo-standing, at: [5.9, 148.6, 18]}
    - {path: M2.4 156.8 q1.6 1 3.2 0 q1.6 1 3.2 0 M93.6 173 q1.6 1 3.2 0, stroke: white, width: 5, texture: true}
    - {use: crocodile-swimming, at: [84, 171.6, 19], flip: true}
    - {use: water-lily, at: [100, 172, 6], flip: true}
    - {use: jungle-leaves, at: [108, 172.6, 9]}
  front:
    # The players wait on a jetty, of which the start is the head.
    - {path: M1.2 160.6 Q1.2 159.3 2.5 159.3 H11.45 V169 H71 V175.2 H1.2 Z, fill: brown-pale}
    - {path: M1 162.4 H11.4 M1 165.6 H11.4 M1 169 H11.4, stroke: brown}
    - {line: [4.4, 169.1, 4.4, 175.1], stroke: brown, repeat: 21, step: [3.2, 0]}
    - {circle: [71, 170, 0.9], fill: brown, repeat: 2, step: [0, 4.2]}
    - {use: start-places, at: [41.45, 172.1, 60.24], fixed: true}
    - {path: M11.6 173.6 H7.6 Q5.4 173.6 5.4 171.6 H4.2 L6.3 169.5 L8.4 171.6 H7.2 Q7.2 172 7.8 172 H11.6 Z, fill: red}
    # The last square is a golden carpet that leads to the treasure.
    - {path: M71.45 19.55 H78 Q82 19.55 82 23.6 V25.6 H111 V28.45 H71.45 Z, fill: yellow}
    - {star: [79, 23.4, 1.9, 0.9], fill: red}
    - {use: monkey-cheering, at: [106.4, 20.2, 11.4]}
  themes:
    christmas:
      tiles: [white, blue-pale]
      road: {width: 10.3, fill: green}
      stretches:
        - {from: 0, tiles: [way-ice], along: [penguin, skate, fish]}
        - {from: 42, tiles: [way-snow], along: [robin, snowman, holly, mitten]}
        - {from: 90, tiles: [way-biscuit], along: [candy-cane, bell, gift]}
      back:
        # The way climbs from the frozen lake, through the snowy wood, to Santa's house.
        - {rect: [-9, -9, 140, 200], fill: blue-deep, stroke: none}
        - {star: [3, 3, 1, 0.45], fill: yellow, stroke: none, repeat: 7, step: [17.6, 0]}
        - {star: [5, 15, 1, 0.45], fill: yellow, stroke: none, repeat: 4, step: [20, 0]}
        - {path: M-9 34 Q14 30 32 34 V40 H-9 Z M70 22 Q92 18 122 23 V30 H70 Z, fill: white}
        - {use: santas-house, at: [18, 26.6, 25]}
        - {use: fir-snowy, at: [4, 31, 12]}
        - {use: fir, at: [77, 11, 16]}
        - {use: fir-snowy, at: [106, 12, 15]}
        - {path: M66 84 Q92 79 122 84 V94 H66 Z M-9 94 Q20 90 46 94 V104 H-9 Z M96 126 H122 V134 H96 Z M-9 156 H16 V164 H-9 Z, fill: white}
        - {use: moon-night, at: [102, 57, 12]}
        - {use: fir-snowy, at: [105, 77, 19]}
        - {use: reindeer-trotting, at: [89.4, 78.6, 17], flip: true}
        - {use: snowman-muffled, at: [21, 89.4, 16]}
        - {use: fir, at: [107, 120, 12]}
        - {use: fir-snowy, at: [6.2, 150.4, 12]}
        - {path: M-9 171 Q30 168.6 60 171.6 Q90 173 122 170 V190 H-9 Z, fill: white}
        - {use: gift, at: [78, 172.4, 5], repeat: 2, step: [24, 0]}
        - {use: holly, at: [90, 172.4, 5]}
      front:
        - {path: M1.2 160.6 Q1.2 159.3 2.5 159.3 H11.45 V169 H71 V175.2 H1.2 Z, fill: brown-pale}
        - {use: start-places, at: [41.45, 172.1, 60.24], fixed: true}
        - {path: M11.6 173.6 H7.6 Q5.4 173.6 5.4 171.6 H4.2 L6.3 169.5 L8.4 171.6 H7.2 Q7.2 172 7.8 172 H11.6 Z, fill: red}
        - {path: M71.45 19.55 H78 Q82 19.55 82 23.6 V25.6 H111 V28.45 H71.45 Z, fill: yellow}
        - {star: [79, 23.4, 1.9, 0.9], fill: red}
        - {use: santa, at: [106.4, 20.2, 11.4]}
