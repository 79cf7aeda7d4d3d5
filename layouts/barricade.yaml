style: track
plan:
  key: {"#": barricade, "*": goal, "_": first-row}
  rows: |
    . . . . . . . . * . . . . . . . .
    o o o o o o o o # o o o o o o o o
    o . . . . . . . . . . . . . . . o
    o o o o o o o o # o o o o o o o o
    . . . . . . . . # . . . . . . . .
    . . . . . . o o # o o . . . . . .
    . . . . . . o . . . o . . . . . .
    . . . . o o # o o o # o o . . . .
    . . . . o . . . . . . . o . . . .
    . . o o o o o o o o o o o o o . .
    . . o . . . o . . . o . . . o . .
    # o o o # o o o # o o o # o o o #
    o . . . o . . . o . . . o . . . o
    _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _
yards: # Each covers the places of its home in the scene.
  R: {at: [1.9, 15.4], size: [3.5, 2.3], door: c1}
  G: {at: [5.65, 15.4], size: [3.5, 2.3], door: g1}
  Y: {at: [10, 15.4], size: [3.5, 2.3], door: k1}
  B: {at: [14.25, 15.4], size: [3.5, 2.3], door: o1}
scenery: [summit-castle, mountain-pine, mountain-goat, boulders, mushroom]
# From the village, through the wood and up the cliffs, to the crown. The seams are at y 102 and, on four sheets, x 82:
# no figure or home crosses them. Every person is about 26 high.
scene:
  theme: mountain
  size: [174, 215]
  cells: [2, 42, 170, 170.5]
  title: [32, 9.5, 56, 10]
  whole: [[79, 4, 2.7, 48]] # It keeps the seam straight beside the gate.
  in-rules: true
  draws: [road, lanes, yards, places]
  places: [
    [13.2, 198.6], [13.2, 208.6], [26, 197.4], [38.8, 198.6], [38.8, 208.6],
    [55.2, 198.2], [64.4, 198.2], [73.6, 198.2], [55.2, 209.4], [74.4, 209.4],
    [102.4, 200.2], [111.6, 200.2], [97.4, 209], [107, 209], [116.6, 209],
    [142.4, 199.8], [151.6, 199.8], [142.4, 209], [151.6, 209], [162, 208.6]]
  paving:
    plain: [flagstone, flagstone-sandy, flagstone, flagstone, flagstone-cracked, flagstone-sandy, flagstone]
    start: [flagstone-start]
    spot: [flagstone-barred]
    goal: [flagstone-crown]
  back:
    # The road ends at the crown, in the gate of the castle.
    - {rect: [-9, -9, 192, 70], fill: blue-pale, stroke: none}
    - {path: M-9 31 L8 19 L22 27 L40 17 L66 36 L74 44 H100 L116 19 L130 25 L160 4 L183 24 V70 H-9 Z, fill: purple-pale, stroke: none}
    - {path: M140 0 H180 V17 L168 15 L163 18 L159 13 L154 17 L150 13 L140 17 Z, fill: white, stroke: none, inside: true}
    - {path: M112 10 Q110 6 115 6 Q118 0 124 4 Q129 3 129 7 Q134 7 133 10 Z, fill: white, stroke: none}
    - {star: [87, 37, 35, 26], points: 20, fill: yellow-pale, stroke: none}
    - {path: M-9 36 Q24 29 58 36 Q87 42 116 36 Q150 29 183 36 V224 H-9 Z, fill: green-pale}
    - {use: mountain-pine, at: [167, 29, 20]}
    - {use: barricade-castle, at: [87, 22, 62]}
    # The wizard floats a barricade towards the gate, and another stops the jester. They stand above y 41, where the rules' picture ends.
    - {path: M6 39.6 a9 1.1 0 1 0 18 0 a9 1.1 0 1 0 -18 0 M38 39 a6 1 0 1 0 12 0 a6 1 0 1 0 -12 0 M120 39.6 a9 1.1 0 1 0 18 0 a9 1.1 0 1 0 -18 0 M139 39.6 a8 1.1 0 1 0 16 0 a8 1.1 0 1 0 -16 0, fill: green, stroke: none, texture: true}
    - {path: M26 20.6 Q35 13 46 21 L40 24 Q35 17 26 20.6 Z, fill: yellow, stroke: none, fixed: true}
    - {use: barricade-wizard-striding, at: [15, 28, 25]}
    - {use: barricade, at: [44, 28, 14], rotate: 12}
    - {star: [32, 31, 1.8, 0.8], fill: yellow, repeat: 2, step: [20, -12], fixed: true}
    - {use: barricade, at: [129, 33, 14]}
    - {use: barricade-jester-running, at: [149, 27.6, 26], flip: true, rotate: 5}
    - {path: M3 50.4 Q2 46 6 46.4 Q8 42 12 45 Q17 44 17 48 Q20 48 19 50.4 Z M45 50.4 Q44 47 48 47 Q50 43 54 45.6 Q59 44 60 50.4 Z M114 50.4 Q115 44 120 45.6 Q124 43 126 47 Q130 47 129 50.4 Z M155 50.4 Q154 48 157 48 Q157 44 162 45 Q166 42 168 46.4 Q172 46 171 50.4 Z, fill: green}
    - {path: M26 48 l-1 -1.6 m1.8 1.6 v-2.2 m.8 2.2 l1 -1.6 M35 46 l-1 -1.6 m1.8 1.6 v-2.2 m.8 2.2 l1 -1.6 M136 46 l-1 -1.6 m1.8 1.6 v-2.2 m.8 2.2 l1 -1.6 M145 48 l-1 -1.6 m1.8 1.6 v-2.2 m.8 2.2 l1 -1.6, stroke: green-deep, texture: true}
    # The cliffs, with a waterfall and the dragon's cave.
    - {path: M-9 59 H183 V108 H-9 Z, fill: grey-deep, stroke: none}
    - {path: M-2 60 H14 L17 70 L12 84 L15 104 H-2 Z M22 60 H36 L38 72 L33 86 L36 104 H20 L19 88 L24 74 Z M62 60 H76 L79 68 L73 84 L76 104 H60 L64 84 L60 70 Z M86 60 H101 L99 70 L106 86 L103 104 H84 L88 82 L84 68 Z M110 60 H126 L129 69 L122 85 L125 104 H112 L114 86 L107 71 Z M136 60 H150 L148 68 L154 84 V104 H130 L129 88 L137 73 Z M158 60 H176 V104 H162 L164 84 L156 69 Z, fill: grey, stroke: none}
    - {path: M22 60 H25 L27 74 L22 88 L23 104 H20 L19 88 L24 74 Z M62 60 H65 L63 70 L67 84 L64 84 L60 70 Z M110 60 H113 L110 71 L117 86 L115 104 H112 L114 86 L107 71 Z M136 60 H139 L140 73 H137 Z M158 60 H161 L159 69 L164 78 L156 69 Z M86 60 H89 L87 68 L90 80 L84 68 Z, fill: grey-pale, stroke: none, texture: true}
    - {path: M24 68 l7 1 l6 -2 M62 69 l8 -1 l8 2 M88 69 l6 1 l5 -2 M112 68 l8 2 l8 -2 M138 69 l9 -1 M2 89 l6 1 l5 -2 M21 93 l7 -2 l6 1 M65 88 l8 -1 M93 88 l6 -1 l7 1 M114 91 l8 -1 M165 90 l8 1, stroke: grey-deep, texture: true}
    - {path: M183 57 V62 q-5 5 -10 1 q-7 4 -14 0 q-5 3 -10 0 q-8 5 -16 0 q-5 3 -10 0 q-7 4 -14 0 q-8 5 -16 0 q-5 3 -11 0 q-7 4 -14 0 q-7 4 -14 0 q-8 5 -16 0 q-5 3 -10 0 q-7 4 -14 0 q-9 4 -23 0 V57 M183 77 V82 q-5 5 -10 1 q-7 4 -14 0 q-8 1 -26 0 q-5 3 -10 0 q-7 4 -14 0 q-8 5 -16 0 q-5 3 -11 0 q-7 4 -14 0 q-7 4 -14 0 q-8 5 -16 0 q-5 3 -10 0 q-7 4 -14 0 q-7 5 -14 0 H-9 V77, fill: green-pale, stroke: green-deep}
    - {path: M126 104 Q123 84 136 83.6 Q148 82 160 83.6 Q172 85 170 104 Z, fill: purple-deep}
    - {use: barricade-dragon, at: [148, 81.4, 37]}
    # The wood. Its treetops run on behind the road, and the brook winds through it.
    - {path: M-9 101 q5 -6 12 -2 q6 -7 12 -1 q6 -6 12 0 q7 -5 13 1 H112 q5 -7 10 -2 q5 -2 8 3 q9 -2 18 -.4 q9 -1.6 18 .4 q4 -7 10 -2 H183 V157 H-9 Z, fill: green-deep, stroke: none}
    - {path: M-9 112 Q2 104 16 103.4 Q34 103 44 112 V137 H24 V158 H-9 Z M183 110 Q172 103 158 103.4 Q140 103 130 113 V137 H150 V158 H183 Z, fill: green-pale, stroke: none}
    - {use: mountain-pine, at: [2, 110, 15], repeat: 2, step: [171, 0]}
    - {use: barricade-oak, at: [121, 110.6, 16], fill: orange}
    - {use: mountain-pine, at: [36, 110, 15], repeat: 2, step: [98, 0]}
    - {path: M-9 206 Q40 200 87 207 Q140 200 183 206 V224 H-9 Z, fill: green, stroke: none}
    - {path: M44 60 H56 L57 103 Q63 106 62 117 Q60 128 68 134 Q82 138 81 148 Q79.6 160 80.6 172 Q90 178 90 190 Q89 204 91 224 H83 Q85 204 84 190 Q84 180 76 175 Q73.6 166 74.6 157 Q76 144 66 140 Q53 138 53 128 Q53 122 48 117 Q38 110 43 103 Z, fill: blue}
    - {path: M47 63 V70 M50 65 V72 M53 62 V68 M46 83 V93 M50 86 V97 M54 83 V92 M55 126 q1 1 2 0 t2 0 M75.6 147 q1 1 2 0 t2 0 M75.6 166 q1 1 2 0 t2 0, stroke: white, width: 6}
    - {path: M43 106 Q38 103 42 101 Q42 97 46 99 Q49 95 52 98.6 Q57 96 58 101 Q62 103 57 106 Q50 109 43 106 Z, fill: white, stroke: blue}
    - {use: barricade-oak, at: [78.6, 110.6, 15], repeat: 2, step: [17, 0]}
    - {use: mountain-pine, at: [87, 110.6, 16]}
    - {use: mountain-pine, at: [69, 130.6, 16], repeat: 3, step: [22, 0]}
    - {use: barricade-oak, at: [79, 130.6, 15], fill: orange}
    - {use: barricade-oak, at: [102, 130.6, 15], repeat: 2, step: [18, 0]}
    - {use: barricade-oak, at: [38, 150.2, 14], repeat: 2, step: [18, 0]}
    - {use: mountain-pine, at: [47, 150.6, 16], repeat: 3, step: [40, 0]}
    - {use: barricade-oak, at: [96, 150.6, 15], repeat: 2, step: [41, 0]}
    - {use: barricade-oak, at: [118, 150.6, 15], fill: orange}
    - {use: barricade-oak, at: [11, 142.4, 17], repeat: 2, step: [152, 0]}
    # In its glades the knight shoves one barricade, and the archer builds another.
    - {path: M2 130 a19 2 0 1 0 38 0 a19 2 0 1 0 -38 0 M134 130 a19 2 0 1 0 38 0 a19 2 0 1 0 -38 0, fill: brown-pale, stroke: none}
    - {use: barricade, at: [34, 123, 14], rotate: 5}
    - {use: barricade-knight-pushing, at: [15.6, 118, 26]}
    - {use: barricade, at: [142, 123.6, 14]}
    - {use: barricade-archer-hammering, at: [158, 118, 26], flip: true}
    # The village. The green to its left stays bare, for the arrows of the rules' close-ups.
    - {use: barricade-oak, at: [16.6, 166.8, 8.4], fill: orange}
    - {use: barricade-cottage, at: [99.8, 167, 14]}
    - {use: barricade-cottage, at: [114.2, 167, 14], fill: accent, flip: true}
    - {use: barricade-cottage, at: [139.8, 167, 14], fill: pink-deep}
    - {use: barricade-cottage, at: [154.2, 167, 14], flip: true}
    # The road shows between the corners of its stones.
    - {path: M7 57 H167 V77 H7 Z M87 47 V57 M87 77 V97 M67 117 V97 H107 V117 M47 137 V117 H127 V137 M27 157 V137 H147 V157 M67 137 V157 M107 137 V157 M7 177 V157 H167 V177 Z M47 157 V177 M87 157 V177 M127 157 V177, fill: brown, thick: 8.8, stroke: none}
    # Each side has a home at its foot, with five places.
    - {path: M26.6 180 V192, fill: red, thick: 5}
    - {path: M67 180 V190, fill: green, thick: 5, fixed: true}
    - {path: M107 180 V190, fill: yellow, thick: 5, fixed: true}
    - {path: M147 180 V190, fill: blue, thick: 5}
    - {use: barricade-keep, at: [26, 195, 40]}
    - {use: barricade-tree-house, at: [64.8, 195, 40], fixed: true}
    - {use: barricade-tent, at: [107, 195, 40], fixed: true}
    - {use: barricade-tower, at: [147, 195, 40]}
    - {use: barricade-place-heart, at: [13.2, 198.6, 8.8]}
    - {use: barricade-place-heart, at: [13.2, 208.6, 8.8]}
    - {use: barricade-place-heart, at: [26, 197.4, 8.8]}
    - {use: barricade-place-heart, at: [38.8, 198.6, 8.8]}
    - {use: barricade-place-heart, at: [38.8, 208.6, 8.8]}
    - {use: barricade-place-triangle, at: [55.2, 198.2, 8.8]}
    - {use: barricade-place-triangle, at: [64.4, 198.2, 8.8]}
    - {use: barricade-place-triangle, at: [73.6, 198.2, 8.8]}
    - {use: barricade-place-triangle, at: [55.2, 209.4, 8.8]}
    - {use: barricade-place-triangle, at: [74.4, 209.4, 8.8]}
    - {use: barricade-place-star, at: [102.4, 200.2, 8.8]}
    - {use: barricade-place-star, at: [111.6, 200.2, 8.8]}
    - {use: barricade-place-star, at: [97.4, 209, 8.8]}
    - {use: barricade-place-star, at: [107, 209, 8.8]}
    - {use: barricade-place-star, at: [116.6, 209, 8.8]}
    - {use: barricade-place-circle, at: [142.4, 199.8, 8.8]}
    - {use: barricade-place-circle, at: [151.6, 199.8, 8.8]}
    - {use: barricade-place-circle, at: [142.4, 209, 8.8]}
    - {use: barricade-place-circle, at: [151.6, 209, 8.8]}
    - {use: barricade-place-circle, at: [162, 208.6, 8.8]}
