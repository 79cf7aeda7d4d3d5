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
    [56.9, 199], [65.8, 199], [74.7, 199], [56.6, 209.6], [75.2, 209.6],
    [102.4, 200.2], [111.6, 200.2], [97.4, 209], [107, 209], [116.6, 209],
    [142.4, 199.8], [151.6, 199.8], [142.4, 209], [151.6, 209], [162, 208.6]]
  paving:
    plain: [flagstone]
    start: [flagstone-start]
    spot: [flagstone-barred]
    goal: [flagstone-crown]
  stretches: # From the top down: the king's own tiles, rocks, lily pads, logs and cobbles.
    - {from: 0, tiles: [flagstone-gilt]}
    - {from: 18, tiles: [meadow-stone]}
    - {from: 43, tiles: [flagstone-lily]}
    - {from: 56, tiles: [log-slice]}
    - {from: 73, tiles: [flagstone, flagstone-sandy]}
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
    # The wizard floats a barricade towards the gate, and another stops the jester.
    - {path: M6 39.6 a9 1.1 0 1 0 18 0 a9 1.1 0 1 0 -18 0 M38 39 a6 1 0 1 0 12 0 a6 1 0 1 0 -12 0 M120 39.6 a9 1.1 0 1 0 18 0 a9 1.1 0 1 0 -18 0 M139 39.6 a8 1.1 0 1 0 16 0 a8 1.1 0 1 0 -16 0, fill: green, stroke: none, texture: true}
    - {path: M26 20.6 Q35 13 46 21 L40 24 Q35 17 26 20.6 Z, fill: yellow, stroke: none, fixed: true}
    - {use: barricade-wizard-striding, at: [15, 28, 25]}
    - {use: barricade, at: [44, 28, 14], rotate: 12}
    - {star: [32, 31, 1.8, 0.8], fill: yellow, repeat: 2, step: [20, -12], fixed: true}
    - {use: barricade, at: [129, 33, 14]}
    - {use: barricade-jester-running, at: [149, 27.6, 26], flip: true, rotate: 5}
    - {path: M3 50.4 Q2 46 6 46.4 Q8 42 12 45 Q17 44 17 48 Q20 48 19 50.4 Z M45 50.4 Q44 47 48 47 Q50 43 54 45.6 Q59 44 60 50.4 Z M114 50.4 Q115 44 120 45.6 Q124 43 126 47 Q130 47 129 50.4 Z M155 50.4 Q154 48 157 48 Q157 44 162 45 Q166 42 168 46.4 Q172 46 171 50.4 Z, fill: green}
    - {use: marigolds, at: [32, 47.4, 7], repeat: 2, step: [110, 0]}
    # The cliffs, with a waterfall and the dragon's cave.
    - {path: M-9 59 H183 V108 H-9 Z, fill: grey-deep, stroke: none}
    - {path: M-2 60 H14 L17 70 L12 84 L15 104 H-2 Z M22 60 H36 L38 72 L33 86 L36 104 H20 L19 88 L24 74 Z M62 60 H76 L79 68 L73 84 L76 104 H60 L64 84 L60 70 Z M86 60 H101 L99 70 L106 86 L103 104 H84 L88 82 L84 68 Z M110 60 H126 L129 69 L122 85 L125 104 H112 L114 86 L107 71 Z M136 60 H150 L148 68 L154 84 V104 H130 L129 88 L137 73 Z M158 60 H176 V104 H162 L164 84 L156 69 Z, fill: grey, stroke: none}
    - {path: M22 60 H25 L27 74 L22 88 L23 104 H20 L19 88 L24 74 Z M62 60 H65 L63 70 L67 84 L64 84 L60 70 Z M110 60 H113 L110 71 L117 86 L115 104 H112 L114 86 L107 71 Z M136 60 H139 L140 73 H137 Z M158 60 H161 L159 69 L164 78 L156 69 Z M86 60 H89 L87 68 L90 80 L84 68 Z, fill: grey-pale, stroke: none, texture: true}
    - {path: M24 68 l7 1 l6 -2 M62 69 l8 -1 l8 2 M88 69 l6 1 l5 -2 M112 68 l8 2 l8 -2 M138 69 l9 -1 M2 89 l6 1 l5 -2 M21 93 l7 -2 l6 1 M65 88 l8 -1 M93 88 l6 -1 l7 1 M114 91 l8 -1 M165 90 l8 1, stroke: grey-deep, texture: true}
    - {path: M183 57 V62 q-5 5 -10 1 q-7 4 -14 0 q-5 3 -10 0 q-8 5 -16 0 q-5 3 -10 0 q-7 4 -14 0 q-8 5 -16 0 q-5 3 -11 0 q-7 4 -14 0 q-7 4 -14 0 q-8 5 -16 0 q-5 3 -10 0 q-7 4 -14 0 q-9 4 -23 0 V57 M183 77 V82 q-5 5 -10 1 q-7 4 -14 0 q-8 1 -26 0 q-5 3 -10 0 q-7 4 -14 0 q-8 5 -16 0 q-5 3 -11 0 q-7 4 -14 0 q-7 4 -14 0 q-8 5 -16 0 q-5 3 -10 0 q-7 4 -14 0 q-7 5 -14 0 H-9 V77, fill: green-pale, stroke: green-deep}
    - {path: M126 104 Q123 84 136 83.6 Q148 82 160 83.6 Q172 85 170 104 Z, fill: purple-deep}
    - {use: barricade-dragon, at: [148, 83.6, 35]}
    # Goats climb the cliffs, a troll lives in them, and a mine runs through them.
    - {path: M91 74 Q90 62.6 100 63 H152 Q162 62.6 161 74 Z M4 101 Q3 85 14 85 H26 Q37 85 36 101 Z, fill: purple-deep}
    - {path: M100 72 V63.6 M152 72 V63.6 M126 72 V63.6 M98 63.6 H154, fill: brown, thick: 1.2}
    - {path: M91 72 H161, fill: grey, thick: 0.6}
    - {use: barricade-crystals, at: [95.6, 69, 6.4], fill: yellow}
    - {use: barricade-crystals, at: [156.4, 69, 6.4], fill: pink}
    - {path: M110 69.4 H146}
    - {use: barricade-cart, at: [107.6, 68, 8], repeat: 2, step: [9, 0]}
    - {use: barricade-cart, at: [134.6, 68, 8], repeat: 2, step: [9, 0]}
    - {path: M13 74 Q16 70.6 26 72 Q36 70.6 41 74 Z M60 94 Q68 90.6 80 92 L83 94 Z M92 94 Q100 90 110 92 Q118 90 123 94 Z, fill: green-pale}
    - {use: mountain-goat, at: [22, 67.6, 10]}
    - {use: mountain-goat, at: [33, 68.8, 7.4], flip: true}
    - {use: barricade-troll, at: [16, 93, 15]}
    - {use: flame, at: [29, 97, 6.6], fixed: true}
    - {use: mountain-pine, at: [112, 86.6, 11]}
    - {use: mountain-pine, at: [118, 88, 8]}
    - {use: mountain-goat, at: [100, 87, 9.6]}
    # The waterfall feeds a lake, and the brook runs on through the wood.
    - {path: M-9 102 q8 -4 16 -1 q8 -3 16 0 q8 -3 18 0 H122 q8 -3 16 1 q9 -1.6 18 .4 q10 -4 27 -2 V160 H-9 Z, fill: green, stroke: none}
    - {path: M-9 112 Q2 104 16 105 Q34 105 44 112 V137 H24 V162 H-9 Z M183 110 Q172 104 158 105 Q140 105 130 113 V137 H150 V162 H183 Z, fill: green-pale, stroke: none}
    - {path: M-9 206 Q40 200 87 207 Q140 200 183 206 V224 H-9 Z, fill: green, stroke: none}
    - {path: M24 136 H150 V158 H24 Z, fill: green-deep, stroke: none}
    - {use: barricade-oak, at: [34, 146, 13], repeat: 3, step: [12, 0]}
    - {use: barricade-oak, at: [96, 146, 13], fill: orange}
    - {use: barricade-oak, at: [114, 146, 13], repeat: 2, step: [26, 0]}
    - {use: mountain-pine, at: [122, 145.6, 13], repeat: 2, step: [10, 0]}
    - {path: M24 151 Q40 148.6 60 151 Q90 148.6 110 151 Q130 148.6 150 151 V158 H24 Z, fill: green-pale}
    - {path: M44 60 H56 L57 100 Q86 103 116 100 Q132 104 133 116 Q136 132 124 135 H84 Q79 140 81 148 Q83 158 81 167 Q80 176 85 183 Q90 190 89 200 Q88 210 91 224 H84 Q85 208 84 198 Q83 190 78 184 Q72 176 74 167 Q76 158 74 148 Q73 140 70 135 H50 Q39 132 41 116 Q39 106 43 101 Z, fill: blue}
    - {path: M47 63 V70 M50 65 V72 M53 62 V68 M46 83 V93 M50 86 V97 M54 83 V92 M54 125 q1 1 2 0 t2 0 M84 129 q1 1 2 0 t2 0 M76 147 q1 1 2 0 t2 0 M54 110 q1 1 2 0 t2 0 M116 108 q1 1 2 0 t2 0 M74 108 q1 1 2 0 t2 0 M92 125 q1 1 2 0 t2 0, stroke: white, width: 6}
    - {path: M43 106 Q38 103 42 101 Q42 97 46 99 Q49 95 52 98.6 Q57 96 58 101 Q62 103 57 106 Q50 109 43 106 Z, fill: white, stroke: blue}
    - {use: goose-swimming, at: [87, 107, 9], flip: true}
    - {use: goose-swimming, at: [94, 108.6, 4.4], fill: yellow, flip: true, repeat: 2, step: [5, 0]}
    - {use: bear-canoeing, at: [70, 126.6, 15]}
    - {use: barricade-lake-serpent, at: [109, 125.6, 20]}
    - {use: fox-sneaking, at: [52, 147.8, 9.6]}
    - {use: beaver-sawing, at: [87, 147.8, 8.6], flip: true}
    - {use: toadstool-house, at: [127, 147.6, 9.4]}
    - {use: wood-oak, at: [11, 142, 19]}
    - {use: barricade-oak, at: [163, 142.6, 17], fill: orange}
    # In its glades the knight shoves one barricade, and the archer builds another.
    - {path: M2 130 a19 2 0 1 0 38 0 a19 2 0 1 0 -38 0 M134 130 a19 2 0 1 0 38 0 a19 2 0 1 0 -38 0, fill: brown-pale, stroke: none}
    - {use: barricade, at: [34, 123, 14], rotate: 5}
    - {use: barricade-knight-pushing, at: [15.6, 118, 26]}
    - {use: barricade, at: [142, 123.6, 14]}
    - {use: barricade-archer-hammering, at: [158, 118, 26], flip: true}
    # The village has a pasture, a mill in its cornfield, a market and a street.
    - {path: M11 166 H43 M11 168.4 H43, fill: brown, thick: 0.5}
    - {line: [14, 164.6, 14, 170], fill: brown, thick: 0.8, repeat: 6, step: [5.2, 0]}
    - {use: sheep-skipping, at: [21, 168, 8.6]}
    - {use: sheep-grazing, at: [34, 168, 8]}
    - {path: M50 174 V166 Q60 163 72 166 V174 Z, fill: yellow}
    - {use: scarecrow, at: [57.6, 167, 8]}
    - {use: wood-mill, at: [69.6, 166.8, 11], flip: true}
    - {path: M90 160 H164 V174 H90 Z, fill: brown-pale, stroke: none}
    - {use: barricade-stall, at: [97, 167.4, 10]}
    - {use: barricade-stall, at: [107, 167.4, 10], fill: green, fixed: true}
    - {use: barricade-stall, at: [117, 167.4, 10], fill: blue}
    - {use: barricade-cottage, at: [147, 166.4, 13], fill: accent}
    - {use: barricade-cottage, at: [137.6, 167.8, 12], fill: pink-deep}
    - {use: barricade-cottage, at: [156.4, 167.8, 12], flip: true}
    # The road is a lane, a boardwalk, a rope bridge and a red carpet.
    - {path: M27 157 V137 H147 V157 M67 137 V157 M107 137 V157, fill: brown-deep, thick: 6}
    - {path: M7 177 V157 H167 V177 Z M47 157 V177 M87 157 V177 M127 157 V177, fill: accent, thick: 7.6}
    - {path: M67 117 V97 M107 97 V117 M47 137 V117 H127 V137, fill: brown-pale, thick: 4}
    - {path: M7 57 V77 H167 V57 M87 77 V97 M67 97 H107, fill: brown, thick: 6.4}
    - {path: M7 57 H167 M87 47 V57, fill: red, thick: 8.4, fixed: true}
    # Each side has a home at its foot, with five places.
    - {use: barricade-keep, at: [26, 195, 40]}
    - {use: barricade-tree-house, at: [66, 196, 38], fixed: true}
    - {use: barricade-tent, at: [107, 195, 40], fixed: true}
    - {use: barricade-tower, at: [147, 195, 40]}
    - {use: barricade-way-out, at: [27, 185.2, 7], fill: red, fixed: true}
    - {use: barricade-way-out, at: [67, 185.2, 7], fill: green, fixed: true}
    - {use: barricade-way-out, at: [107, 185.2, 7], fill: yellow, fixed: true}
    - {use: barricade-way-out, at: [147, 185.2, 7], fill: blue, fixed: true}
    - {use: barricade-place-heart, at: [13.2, 198.6, 8.8]}
    - {use: barricade-place-heart, at: [13.2, 208.6, 8.8]}
    - {use: barricade-place-heart, at: [26, 197.4, 8.8]}
    - {use: barricade-place-heart, at: [38.8, 198.6, 8.8]}
    - {use: barricade-place-heart, at: [38.8, 208.6, 8.8]}
    - {use: barricade-place-triangle, at: [56.9, 199, 8.8]}
    - {use: barricade-place-triangle, at: [65.8, 199, 8.8]}
    - {use: barricade-place-triangle, at: [74.7, 199, 8.8]}
    - {use: barricade-place-triangle, at: [56.6, 209.6, 8.8]}
    - {use: barricade-place-triangle, at: [75.2, 209.6, 8.8]}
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
