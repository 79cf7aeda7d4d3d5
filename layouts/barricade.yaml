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
# no figure or home crosses them. Every person is 26 high.
scene:
  theme: mountain
  size: [174, 215]
  cells: [2, 42, 170, 170.5]
  title: [32, 9.5, 56, 10]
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
    - {path: M-9 40 L10 22 L24 33 L40 21 L66 42 L74 50 H100 L118 24 L130 30 L160 9 L183 30 V70 H-9 Z, fill: purple-pale, stroke: none}
    - {path: M0 18 H50 V29 L44 27 L40 30 L36 26 L31 29 H17 L12 27 L9 30 L6 27 L0 31 Z M140 5 H180 V22 L168 20 L163 23 L159 18 L154 22 L150 18 L140 22 Z, fill: white, stroke: none, inside: true}
    - {path: M118 13 Q116 9 121 9 Q124 3 130 7 Q135 6 135 10 Q140 10 139 13 Z, fill: white, stroke: none}
    - {star: [87, 37, 35, 26], points: 20, fill: yellow-pale, stroke: none}
    - {path: M-9 47 Q24 42 56 47 Q87 50 110 45 Q150 39 183 46 V224 H-9 Z, fill: green-pale}
    - {use: mountain-pine, at: [168, 39, 22]}
    - {use: barricade-castle, at: [87, 22, 62]}
    # The wizard floats a barricade towards the gate, and another stops the jester.
    - {path: M4 50.4 a9 1.2 0 1 0 18 0 a9 1.2 0 1 0 -18 0 M37 50.4 a6 1 0 1 0 12 0 a6 1 0 1 0 -12 0 M120 50.4 a9 1.2 0 1 0 18 0 a9 1.2 0 1 0 -18 0 M141 50.4 a8 1.2 0 1 0 16 0 a8 1.2 0 1 0 -16 0, fill: green, stroke: none, texture: true}
    - {path: M25 29 Q34 19 45 29 L39 32 Q34 23 25 29 Z, fill: yellow, stroke: none, fixed: true}
    - {use: barricade-wizard-striding, at: [14, 38, 26]}
    - {use: barricade, at: [43, 37, 14], rotate: 12}
    - {star: [32, 42, 1.8, 0.8], fill: yellow, repeat: 2, step: [17, -16], fixed: true}
    - {use: barricade, at: [129, 43.6, 14]}
    - {use: barricade-jester-running, at: [149, 38, 26], flip: true}
    # The cliffs, with a waterfall and the dragon's cave.
    - {path: M-9 57 H183 V108 H-9 Z, fill: grey-deep}
    - {path: M-2 60 H14 L17 70 L12 84 L15 104 H-2 Z M22 60 H36 L38 72 L33 86 L36 104 H20 L19 88 L24 74 Z M62 60 H76 L79 68 L73 84 L76 104 H60 L64 84 L60 70 Z M86 60 H101 L99 70 L106 86 L103 104 H84 L88 82 L84 68 Z M110 60 H126 L129 69 L122 85 L125 104 H112 L114 86 L107 71 Z M136 60 H150 L148 68 L154 84 V104 H130 L129 88 L137 73 Z M158 60 H176 V104 H162 L164 84 L156 69 Z, fill: grey, stroke: none}
    - {path: M22 60 H25 L27 74 L22 88 L23 104 H20 L19 88 L24 74 Z M62 60 H65 L63 70 L67 84 L64 84 L60 70 Z M110 60 H113 L110 71 L117 86 L115 104 H112 L114 86 L107 71 Z M136 60 H139 L140 73 H137 Z M158 60 H161 L159 69 L164 78 L156 69 Z M86 60 H89 L87 68 L90 80 L84 68 Z, fill: grey-pale, stroke: none, texture: true}
    - {path: M24 68 l7 1 l6 -2 M62 69 l8 -1 l8 2 M88 69 l6 1 l5 -2 M112 68 l8 2 l8 -2 M138 69 l9 -1 M2 89 l6 1 l5 -2 M21 93 l7 -2 l6 1 M65 88 l8 -1 M93 88 l6 -1 l7 1 M114 91 l8 -1 M165 90 l8 1, stroke: grey-deep, texture: true}
    - {path: M-9 57 H183 V62 q-5 5 -10 1 q-7 4 -14 0 q-5 3 -10 0 q-8 5 -16 0 q-5 3 -10 0 q-7 4 -14 0 q-8 5 -16 0 q-5 3 -11 0 q-7 4 -14 0 q-7 4 -14 0 q-8 5 -16 0 q-5 3 -10 0 q-7 4 -14 0 H-9 Z M-9 77 H183 V82 q-5 5 -10 1 q-7 4 -14 0 q-8 1 -26 0 q-5 3 -10 0 q-7 4 -14 0 q-8 5 -16 0 q-5 3 -11 0 q-7 4 -14 0 q-7 4 -14 0 q-8 5 -16 0 q-5 3 -10 0 q-7 4 -14 0 q-7 5 -14 0 H-9 Z, fill: green-pale}
    - {path: M126 104 Q123 84 136 83.6 Q148 82 160 83.6 Q172 85 170 104 Z, fill: purple-deep}
    - {use: barricade-dragon, at: [148, 81.4, 37]}
    # The wood. Its treetops run on behind the road, and the brook winds through it.
    - {path: M-9 101 q5 -6 12 -2 q6 -7 12 -1 q6 -6 12 0 q7 -5 13 1 H112 q5 -7 10 -2 q5 -2 8 3 q9 -2 18 -.4 q9 -1.6 18 .4 q4 -7 10 -2 H183 V157 H-9 Z, fill: green-deep, stroke: none}
    - {path: M-9 112 Q2 104 16 103.4 Q34 103 44 112 V137 H24 V158 H-9 Z M183 110 Q172 103 158 103.4 Q140 103 130 113 V137 H150 V158 H183 Z, fill: green-pale, stroke: none}
    - {use: mountain-pine, at: [2, 110, 15], repeat: 2, step: [171, 0]}
    - {use: barricade-oak, at: [122, 111.6, 18], fill: orange}
    - {use: mountain-pine, at: [36, 110, 15], repeat: 2, step: [98, 0]}
    - {path: M-9 206 Q40 200 87 207 Q140 200 183 206 V224 H-9 Z, fill: green, stroke: none}
    - {path: M44 60 H56 L57 103 Q63 106 62 117 Q62 126 60 137 Q58 146 64 157 Q70 164 82 170 Q90 176 90 190 Q89 204 91 224 H83 Q85 204 84 190 Q84 178 76 174 Q58 168 53 157 Q49 146 52 137 Q54 126 48 117 Q38 110 43 103 Z, fill: blue}
    - {path: M47 63 V70 M50 65 V72 M53 62 V68 M46 83 V93 M50 86 V97 M54 83 V92 M55 126 q1 1 2 0 t2 0 M53 146 q1 1 2 0 t2 0 M63 165 q1 1 2 0 t2 0, stroke: white, width: 6}
    - {path: M43 106 Q38 103 42 101 Q42 97 46 99 Q49 95 52 98.6 Q57 96 58 101 Q62 103 57 106 Q50 109 43 106 Z, fill: white, stroke: blue}
    - {use: barricade-oak, at: [78, 111, 17], repeat: 2, step: [20, 1]}
    - {use: mountain-pine, at: [88, 112, 19]}
    - {use: mountain-pine, at: [67, 132, 19], repeat: 3, step: [23, 0]}
    - {use: barricade-oak, at: [77, 131.4, 16], fill: orange}
    - {use: barricade-oak, at: [102, 131, 17], repeat: 2, step: [19, 1]}
    - {use: barricade-oak, at: [37, 151, 17], repeat: 2, step: [41, 0]}
    - {use: mountain-pine, at: [47, 152, 19], repeat: 3, step: [40, 0]}
    - {use: barricade-oak, at: [97, 151.4, 16], repeat: 2, step: [41, 0]}
    - {use: barricade-oak, at: [118, 151.4, 16], fill: orange}
    - {use: barricade-oak, at: [11, 143, 20], repeat: 2, step: [152, 0]}
    # In its glades the knight shoves one barricade, and the archer builds another.
    - {path: M2 130 a19 2 0 1 0 38 0 a19 2 0 1 0 -38 0 M134 130 a19 2 0 1 0 38 0 a19 2 0 1 0 -38 0, fill: brown-pale, stroke: none}
    - {use: barricade, at: [34, 123, 14], rotate: 5}
    - {use: barricade-knight-pushing, at: [15.6, 118, 26]}
    - {use: barricade, at: [142, 123.6, 14]}
    - {use: barricade-archer-hammering, at: [158, 118, 26], flip: true}
    # The roofs of the village.
    - {use: barricade-cottage, at: [22, 168.6, 19], repeat: 2, step: [79, 0]}
    - {use: barricade-cottage, at: [36, 169.6, 16], fill: accent, flip: true, repeat: 2, step: [79, 0]}
    - {use: barricade-cottage, at: [156, 168.6, 19], fill: pink-deep, flip: true}
    - {use: barricade-cottage, at: [140, 169.6, 16], fill: accent}
    # The road is narrower than its stones, so that it does not box in the land.
    - {path: M7 57 H167 V77 H7 Z M87 47 V57 M87 77 V97 M67 117 V97 H107 V117 M47 137 V117 H127 V137 M27 157 V137 H147 V157 M67 137 V157 M107 137 V157 M7 177 V157 H167 V177 Z M47 157 V177 M87 157 V177 M127 157 V177, fill: brown, thick: 5.5, stroke: brown}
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
