style: track
wheel:
  spokes: [G, R, B, Y]
  arc: 13
  spoke: 6
  oval: 1.3
  # Neighbours lie a tenth of a cell apart, and no square lies on the seams of four sheets.
  places: {
    0: [2.38, 4.43], 1: [2.74, 3.39], 2: [3.83, 3.33], 3: [5.38, 3.4, 1.92], 4: [6.31, 2.15], 5: [6.41, 1.06],
    6: [7.4, 0.6], 7: [8.5, 0.6], 8: [9.49, 1.06], 9: [9.57, 2.15], 10: [10.46, 3.43, 1.92], 11: [12.01, 3.3],
    12: [13.1, 3.34], 13: [14.11, 3.76], 14: [15.13, 4.17], 15: [15.31, 5.25], 16: [14.91, 6.75, 1.92], 17: [14.26, 8.16],
    18: [13.18, 8.34], 19: [12.29, 8.97], 20: [12.37, 10.06], 21: [13.24, 10.73], 22: [14.13, 11.36],
    23: [14.91, 12.71, 1.92], 24: [15.08, 14.25], 25: [14.94, 15.34], 26: [14.09, 16.04], 27: [13.07, 16.43],
    28: [11.99, 16.22], 29: [10.46, 16.48, 1.92], 30: [9.67, 17.82], 31: [9.44, 18.89], 32: [8.5, 19.45], 33: [7.4, 19.45],
    34: [6.46, 18.9], 35: [6.25, 17.83], 36: [5.51, 16.46, 1.92], 37: [3.98, 16.18], 38: [2.91, 16.41], 39: [2.17, 15.6],
    40: [1.12, 15.28], 41: [0.79, 14.24], 42: [0.99, 12.7, 1.92], 43: [1.77, 11.35], 44: [2.67, 10.73], 45: [3.54, 10.06],
    46: [3.6, 8.97], 47: [2.69, 8.37], 48: [1.63, 8.09], 49: [0.99, 6.67, 1.92], 50: [0.63, 5.16], 51: [1.29, 4.28],
    G1: [3.18, 5.19], G2: [3.95, 5.98], G3: [5.03, 7.12, 1.92], G4: [6.15, 8.22], G5: [6.97, 8.97], G6: [7.39, 10.03],
    R1: [13.54, 4.7], R2: [12.51, 5.06], R3: [11.71, 6.39, 1.92], R4: [10.44, 7.3], R5: [9.86, 8.22], R6: [9.06, 8.97],
    B1: [13.54, 15.09], B2: [12.89, 14.21], B3: [11.74, 13.17, 1.92], B4: [10.19, 12.99], B5: [10.21, 11.89],
    B6: [9.96, 10.83], Y1: [2.99, 14.87], Y2: [3.8, 14.12], Y3: [5.06, 13.19, 1.92], Y4: [6.43, 12.44], Y5: [7.42, 11.95],
    Y6: [8.48, 11.61], X: [8.73, 10.28, 1.5], G: [1.35, 1.35, 2.7], R: [14.55, 1.35, 2.7], B: [14.55, 19.05, 2.7],
    Y: [1.35, 19.05, 2.7]}
tags:
  grey: 3 10 16 23 29 36 42 49 G3 R3 B3 Y3
# The wind has blown off the gnomes' hats, and they chase them through the wood.
scene:
  theme: wood
  size: [164, 229]
  cells: [2.5, 18.5, 159, 204]
  title: [55, 6.4, 48, 8]
  draws: [road, yards]
  paving:
    plain: [log-slice]
    start: [log-slice-painted]
    safe: [wood-clearing]
  back:
    # The sky and the far wood.
    - {rect: [-9, -9, 190, 60], fill: blue-pale, stroke: none}
    - {use: cloud, at: [94, 6, 11]}
    - {fill: green-pale, stroke: none, path: M-9 10 Q-3.6 5.7 1.1 10.7 Q6.6 5.9 11.3 11.4 Q15.9 7.2 20 12
        Q26.2 8 31.2 13.5 Q37.1 9.4 41.8 14.9 Q46.4 11.6 50 16 Q55.5 9.7 61 16
        Q66.3 10.1 71.7 16 Q75.8 12.3 80 16 Q83.3 10.8 88.1 14.6 Q93.1 8.5 99.9 12.7
        Q104 6.5 110 11 Q115.2 5 121.8 9.4 Q125.7 5.1 130.6 8.3 Q134.6 2.3 140 7
        Q145.1 2.9 149.6 7.6 Q152.6 5.2 155.2 7.9 Q160.3 2.7 164.6 8.5
        Q169.1 4 173 9 V240 H-9 Z}
    - {use: wood-moss, at: [82, 40, 300], repeat: 2, step: [0, 60]}
    # Sunny glades, and the gnomes' shadows on them.
    - {fill: yellow-pale, stroke: none, path: M83 89 Q85 84 94 84.6 Q105 84 105 88 Q102 93 92 92.6 Q84 93 83 89 Z
        M43 137 Q48 132 58 133 Q68 133 67 137 Q62 142 52 141 Q44 141 43 137 Z
        M61 173 Q63 168 76 169 Q88 167 98 169 Q106 172 98 177 Q90 180 78 179.6 Q62 179 61 173 Z}
    - {fill: brown-pale, stroke: none, texture: true, path: M87.6 89.6 a6 1 0 1 0 0 -.1 Z M48 139.2 a5.6 .9 0 1 0 0 -.1 Z
        M66 175.6 a6.6 1 0 1 0 0 -.1 Z M86 174.2 a6.4 1 0 1 0 0 -.1 Z}
    # The stream, where hats have come down too.
    - {path: M173 118 C152 130 144 111 126 113.6 C112 116 106 112 97 104.4 C88 96 77 96 68 104.4 C59 113 52 114 38 113.6 C22 115 16 102 -9 112,
        fill: brown-pale, thick: 11.6, stroke: none, texture: true}
    - {path: M173 118 C152 130 144 111 126 113.6 C112 116 106 112 97 104.4 C88 96 77 96 68 104.4 C59 113 52 114 38 113.6 C22 115 16 102 -9 112,
        fill: blue, thick: 9, fixed: true}
    - {stroke: blue-pale, width: 5, path: M1 110.6 q2 .6 4 -.6 M21 112 q2 1.6 4 1 M47 112 q2 1 4 0 M76 100.4 q2 0 4 -1 M85 97 q2 1.4 4 1
        M107 111 q2 1.6 4 1.4 M137 115.6 q2 2 4 1.6 M158 123 q2 1 4 0}
    - {use: goose-swimming, at: [13, 107.6, 10], fill: yellow, fixed: true}
    - {ellipse: [149, 123.6, 5, 1.6], fill: green-pale}
    - {use: frog, at: [149, 120.6, 7]}
    - {use: gnome-cap, at: [149, 116.8, 4], fill: red}
    - {use: reeds, at: [114, 104, 9]}
    - {use: wood-toadstools, at: [49, 104, 7]}
    # The trees, on their shadows.
    - {fill: green, stroke: none, texture: true, path:
        M35.8 40.4 a4.8 1 0 1 0 0 -.1 Z M112.3 43.3 a5.4 1.1 0 1 0 0 -.1 Z M45.6 43.8 a5.1 1 0 1 0 0 -.1 Z M47.6 75 a3.9 0.8 0
        1 0 0 -.1 Z M108.6 74 a3.9 0.8 0 1 0 0 -.1 Z M18.8 82.4 a4.8 1 0 1 0 0 -.1 Z M139.1 79.9 a4.5 0.9 0 1 0 0 -.1 Z M26.1
        94.7 a5.7 1.1 0 1 0 0 -.1 Z M129.8 94.2 a6 1.2 0 1 0 0 -.1 Z M155.6 111.8 a5.1 1 0 1 0 0 -.1 Z M0.3 132.3 a5.4 1.1 0 1
        0 0 -.1 Z M110.6 131.8 a5.1 1 0 1 0 0 -.1 Z M33.6 140.8 a5.1 1 0 1 0 0 -.1 Z M121.1 138.9 a4.5 0.9 0 1 0 0 -.1 Z M23.3
        156.1 a6.6 1.3 0 1 0 0 -.1 Z M131.3 158.1 a6.6 1.3 0 1 0 0 -.1 Z M51.4 172.4 a4.2 0.8 0 1 0 0 -.1 Z M41.1 174.9 a4.5
        0.9 0 1 0 0 -.1 Z M114.8 174.4 a4.8 1 0 1 0 0 -.1 Z M-1.7 190.3 a5.4 1.1 0 1 0 0 -.1 Z M156.3 190.3 a5.4 1.1 0 1 0 0
        -.1 Z M33.8 204.2 a6 1.2 0 1 0 0 -.1 Z M120.8 205.2 a6 1.2 0 1 0 0 -.1 Z M46.3 213.1 a6.6 1.3 0 1 0 0 -.1 Z M106.3
        214.1 a6.6 1.3 0 1 0 0 -.1 Z M34.8 227 a7.2 1.4 0 1 0 0 -.1 Z M117.8 227.2 a6 1.2 0 1 0 0 -.1 Z M54 227.6 a6.9 1.4 0 1
        0 0 -.1 Z M98.1 227.7 a5.7 1.1 0 1 0 0 -.1 Z}
    - {use: fir-windswept, at: [99, 18, 16], fill: green-deep}
    - {use: fir-windswept, at: [121, 18, 21], fill: green-deep}
    - {use: fir-windswept, at: [61, 20, 17], fill: green-deep}
    - {use: fir-windswept, at: [39, 20, 19], fill: green-deep}
    - {use: wood-birch, at: [50, 23, 20]}
    - {use: wood-beech, at: [109, 24, 17], fill: orange}
    - {use: wood-beech, at: [40, 33, 16], fill: orange}
    - {use: wood-apple-tree, at: [117, 35, 18]}
    - {use: wood-beech, at: [50, 36, 17]}
    - {use: wood-birch, at: [51, 69, 13]}
    - {use: wood-apple-tree, at: [112, 68, 13]}
    - {use: fir-windswept, at: [23, 75, 16], fill: green-deep}
    - {use: wood-birch, at: [143, 73, 15]}
    - {use: wood-beech, at: [31, 86, 19], fill: orange}
    - {use: fir-windswept, at: [135, 85, 20], fill: green-deep}
    - {use: fir-windswept, at: [160, 104, 17], fill: green-deep}
    - {use: fir-windswept, at: [5, 124, 18], fill: green-deep}
    - {use: fir-windswept, at: [115, 124, 17], fill: green-deep}
    - {use: wood-birch, at: [38, 133, 17]}
    - {use: wood-beech, at: [125, 132, 15], fill: orange}
    - {use: wood-apple-tree, at: [29, 146, 22]}
    - {use: fir-windswept, at: [137, 148, 22], fill: green-deep}
    - {use: rabbit-sitting, at: [113, 137, 8]}
    - {use: wood-toadstools, at: [19.6, 163, 7]}
    - {use: fir-windswept, at: [55, 166, 14], fill: green-deep}
    - {use: wood-birch, at: [45, 168, 15]}
    - {use: wood-oak, at: [119, 167, 16]}
    - {use: fir-windswept, at: [3, 182, 18], fill: green-deep}
    - {use: fir-windswept, at: [161, 182, 18], fill: green-deep}
    - {use: fir-windswept, at: [39, 195, 20], fill: green-deep}
    - {use: wood-birch, at: [126, 196, 20], flip: true}
    - {use: wood-beech, at: [52, 203, 22], fill: orange}
    - {use: wood-apple-tree, at: [112, 204, 22]}
    - {use: wood-toadstools, at: [76.4, 192, 10]}
    - {use: hedgehog-walking, at: [88, 200.6, 9], flip: true}
    - {use: wood-birch, at: [41, 216, 24]}
    - {use: fir-windswept, at: [123, 218, 20], fill: green-deep}
    - {use: fir-windswept, at: [60, 217, 23], fill: green-deep}
    - {use: wood-beech, at: [103, 219, 19]}
    - {use: wood-bush, at: [72, 224.4, 11]}
    - {use: wood-fern, at: [90, 223.6, 10], fill: green-deep}
    # The path, the ways to the four homes, and the bridges.
    - {path: M22.4 190 L24.2 174.5 M141.6 190 L143.4 178.9, fill: brown-pale, thick: 5.4}
    - {thick: 7.4, fill: brown-pale, join: true, path: M26.3 62.8 L29.9 52.4 L40.8 51.8 L56.3 52.5 L65.6 40 L66.6 29.1 L76.5 24.5 L87.5 24.5 L97.4 29.1 L98.2 40 L107.1 52.8
        L122.6 51.5 L133.5 51.9 L143.6 56.1 L153.8 60.2 L155.6 71 L151.6 86 L145.1 100.1 L134.3 101.9 L125.4 108.2
        L126.2 119.1 L134.9 125.8 L143.8 132.1 L151.6 145.6 L153.3 161 L151.9 171.9 L143.4 178.9 L133.2 182.8 L122.4
        180.7 L107.1 183.3 L99.2 196.7 L96.9 207.4 L87.5 213 L76.5 213 L67.1 207.5 L65 196.8 L57.6 183.1 L42.3 180.3
        L31.6 182.6 L24.2 174.5 L13.7 171.3 L10.4 160.9 L12.4 145.5 L20.2 132 L29.2 125.8 L37.9 119.1 L38.5 108.2
        L29.4 102.2 L18.8 99.4 L12.4 85.2 L8.8 70.1 L15.4 61.3 Z M26.3 62.8 L34.3 70.4 L42 78.3 L52.8 89.7 L64 100.7
        L72.2 108.2 L76.4 118.8 L89.8 121.3 M143.6 56.1 L137.9 65.5 L127.6 69.1 L119.6 82.4 L106.9 91.5 L101.1 100.7
        L93.1 108.2 L89.8 121.3 M143.4 178.9 L137.9 169.4 L131.4 160.6 L119.9 150.2 L104.4 148.4 L104.6 137.4 L102.1
        126.8 L89.8 121.3 M24.2 174.5 L32.4 167.2 L40.5 159.7 L53.1 150.4 L66.8 142.9 L76.7 138 L87.3 134.6 L89.8
        121.3}
    - {path: M18.4 44 Q20 54 26.3 62.8, fill: green, thick: 3.6, fixed: true}
    - {path: M146 44 L143.6 56.1, fill: red, thick: 3.6, fixed: true}
    - {path: M18.4 49.4 l1.5 1 l.8 -1.6 M20.2 53.8 l1.6 .8 l.5 -1.7 M144 48.2 l.9 1.5 l1.4 -1.1, stroke: white, width: 5}
    - {use: wood-bridges, at: [81.2, 106.2, 125]}
    # Each refuge is the room of a home.
    - {ellipse: [18, 223.4, 19, 3], fill: green-deep, stroke: none, texture: true, repeat: 2, step: [129, 0]}
    - {use: pear-house, at: [16, 24.5, 50]}
    - {use: gnome-toadstool, at: [148, 26, 50]}
    - {use: beehive-house, at: [16, 207, 50]}
    - {use: teapot-house, at: [143.5, 207, 50]}
    - {use: gnome-ladder, at: [22, 191, 14], rotate: 7}
    - {use: gnome-ladder, at: [142.2, 191.4, 14], rotate: -3}
    # The wind whirls the hats away.
    - {use: wind-puffing, at: [69.6, 79.4, 19], rotate: -48}
    - {path: M75.8 73.2 C80 66 81 60 78 55 C75 50 70 55 74 57 M74.6 72.6 C76 68 75 63 72 62 C69 61.4 68.6 65 71 65
        M76.8 74.2 Q80 72 80.8 68, fill: white, thick: 0.7}
    - {use: gnome-hat, at: [87.6, 38, 9], fill: red, rotate: 25, fixed: true}
    - {use: gnome-hat, at: [76, 44, 9], fill: yellow, rotate: -30, fixed: true}
    - {use: gnome-hat, at: [90.6, 53, 11], fill: blue, rotate: 24}
    # The gnomes give chase.
    - {use: gnome-chase, at: [71.4, 121.4, 142.9], fixed: true}
  front:
    - {use: flower-platform, at: [89.8, 121.3, 16]}
