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
    Y6: [8.48, 11.61], X: [8.73, 10.28, 1.5], G: [1.7, 1.35, 2.7], R: [14.2, 1.35, 2.7], B: [14.2, 19.05, 2.7],
    Y: [1.7, 19.05, 2.7]}
tags:
  grey: 3 10 16 23 29 36 42 49 G3 R3 B3 Y3
# The wind has blown off the gnomes' hats, and they chase them through the wood.
scene:
  theme: wood
  size: [164, 229]
  cells: [2.5, 18.5, 158.7, 204]
  title: [56, 6.4, 46, 8]
  draws: [road, yards]
  in-rules: true
  paving:
    plain: [log-slice, log-slice-mossy, log-slice, log-slice-leafy, log-slice]
    start: [log-slice-painted]
    safe: [wood-clearing-mouse, wood-clearing-bunny, wood-clearing-frog, wood-clearing-hedgehog, wood-clearing-owl, wood-clearing-snail, wood-clearing-squirrel, wood-clearing-chick]
  back:
    # The sky and the far wood.
    - {rect: [-9, -9, 190, 60], fill: blue-pale, stroke: none}
    - {fill: green-pale, stroke: none, path: M-9 10 Q-3.6 5.7 1.1 10.7 Q6.6 5.9 11.3 11.4 Q15.9 7.2 20 12
        Q26.2 8 31.2 13.5 Q37.1 9.4 41.8 14.9 Q46.4 11.6 50 16 Q55.5 9.7 61 16
        Q66.3 10.1 71.7 16 Q75.8 12.3 80 16 Q83.3 10.8 88.1 14.6 Q93.1 8.5 99.9 12.7
        Q104 6.5 110 11 Q115.2 5 121.8 9.4 Q125.7 5.1 130.6 8.3 Q134.6 2.3 140 7
        Q145.1 2.9 149.6 7.6 Q152.6 5.2 155.2 7.9 Q160.3 2.7 164.6 8.5
        Q169.1 4 173 9 V240 H-9 Z}
    - {use: wood-moss, at: [82, 40, 300], repeat: 2, step: [0, 60]}
    # The far wood stands behind the houses.
    - {path: M-9 20 Q40 14 82 22 Q124 14 173 20 V40 Q130 46 104 38 Q82 30 60 38 Q30 46 -9 40 Z, fill: green-deep, stroke: none}
    - {use: meadow-fir, at: [1, 22, 24]}
    - {use: meadow-fir, at: [163, 28, 22]}
    - {path: M54.1 28 Q54.3 38 52.1 41 Q55.6 42 59.1 41 Q56.9 38 57.1 28 Z M106.9 28 Q107.1 38 104.9 41 Q108.4 42 111.9 41 Q109.7 38 109.9 28 Z, fill: brown}
    - {use: meadow-crown, at: [55.6, 24, 20]}
    - {use: meadow-crown, at: [108.4, 24, 20], fill: orange}
    - {use: meadow-crown, at: [68, 19, 9]}
    # The sun falls in the glades.
    - {path: M82 34 C85.2 34.3 89 39.3 92 44 C95 48.7 97.2 56.7 100 62 C102.8 67.3 109 71.3 109 76 C109 80.7 104.5 87.2 100 90 C95.5 92.8 86.7 94.3 82 93 C77.3 91.7 73.7 88.2 72 82 C70.3 75.8 71.8 62.7 72 56 C72.2 49.3 71.3 45.7 73 42 C74.7 38.3 78.8 33.7 82 34 Z M44 132 C44.3 128.2 48 122.8 52 121 C56 119.2 64 119.7 68 121 C72 122.3 76.7 125.8 76 129 C75.3 132.2 68.3 137.5 64 140 C59.7 142.5 53.3 145.3 50 144 C46.7 142.7 43.7 135.8 44 132 Z M58 168 C58 163 65 155.2 70 151 C75 146.8 83.3 142.8 88 143 C92.7 143.2 95 147.8 98 152 C101 156.2 106.7 163.2 106 168 C105.3 172.8 96.3 175.7 94 181 C91.7 186.3 94 195.7 92 200 C90 204.3 85.3 207 82 207 C78.7 207 74 204.3 72 200 C70 195.7 72.3 186.3 70 181 C67.7 175.7 58 173 58 168 Z, fill: green-pale, stroke: none}
    - {path: M83 89.6 a11 1.6 0 1 0 22 0 a11 1.6 0 1 0 -22 0 M47 139.4 a8 1.3 0 1 0 16 0 a8 1.3 0 1 0 -16 0 M58 175.4 a10 1.5 0 1 0 20 0 a10 1.5 0 1 0 -20 0 M83 174 a9 1.4 0 1 0 18 0 a9 1.4 0 1 0 -18 0 M22 97 a8 1.6 0 1 0 16 0 a8 1.6 0 1 0 -16 0 M123 96.4 a10 1.6 0 1 0 20 0 a10 1.6 0 1 0 -20 0 M20 158.4 a10 1.8 0 1 0 20 0 a10 1.8 0 1 0 -20 0, fill: green, stroke: none, texture: true}
    - {path: M28.5 86 Q28.7 94 26.5 97 Q30 98 33.5 97 Q31.3 94 31.5 86 Z, fill: brown}
    - {use: meadow-crown, at: [30, 82, 18], fill: orange}
    - {use: meadow-fir, at: [130, 87.4, 19]}
    - {use: meadow-fir, at: [138.6, 86, 21]}
    - {use: meadow-crown, at: [2, 53, 12]}
    - {use: meadow-crown, at: [1, 97, 13]}
    - {use: meadow-crown, at: [163, 48, 10]}
    - {use: meadow-blooms, at: [47, 62.6, 7]}
    # The stream, where hats have come down too.
    - {path: M173 110 C154 120 144 111 126 113.6 C112 116 106 112 97 104.4 C88 96 77 96 68 104.4 C59 113 52 114 38 113.6 C22 115 16 102 -9 112,
        fill: brown-pale, thick: 11.6, stroke: none, texture: true}
    - {path: M173 110 C154 120 144 111 126 113.6 C112 116 106 112 97 104.4 C88 96 77 96 68 104.4 C59 113 52 114 38 113.6 C22 115 16 102 -9 112,
        fill: blue, thick: 9, fixed: true}
    - {stroke: blue-pale, width: 5, path: M1 110.6 q2 .6 4 -.6 M21 112 q2 1.6 4 1 M47 112 q2 1 4 0 M76 100.4 q2 0 4 -1 M85 97 q2 1.4 4 1
        M107 111 q2 1.6 4 1.4 M137 113.6 q2 1.6 4 1 M156 116 q2 .6 4 -.6}
    - {use: goose-swimming, at: [13, 107.6, 10], fill: yellow, fixed: true}
    - {ellipse: [113, 111.6, 5, 1.6], fill: green-pale}
    - {use: frog, at: [113, 108.6, 7]}
    - {use: gnome-cap, at: [113, 104.8, 4], fill: red}
    - {use: wood-mill, at: [154.2, 104.8, 17.4]}
    # South of the stream, the nearest crowns are the largest.
    - {path: M-9 186 Q20 180 46 190 Q82 226 118 190 Q144 180 173 186 V240 H-9 Z, fill: green-deep, stroke: none}
    - {use: meadow-fir, at: [7, 126, 19]}
    - {use: meadow-crown, at: [160, 130, 13]}
    - {use: meadow-crown, at: [0, 176, 14]}
    - {use: meadow-crown, at: [164, 179, 14]}
    - {path: M133.3 146 Q133.5 155 131.7 158 Q134.6 159 137.5 158 Q135.7 155 135.9 146 Z, fill: brown}
    - {use: meadow-crown, at: [134.6, 142, 15], fill: orange}
    - {use: meadow-crown, at: [118, 133, 12]}
    - {use: meadow-blooms, at: [46, 170, 8], fill: purple}
    - {use: wood-toadstools, at: [120, 169, 10]}
    - {use: meadow-fir, at: [55, 204, 16]}
    - {use: meadow-fir, at: [107.6, 200, 13]}
    - {use: meadow-crown, at: [62, 224, 17]}
    - {use: meadow-crown, at: [82, 228, 19]}
    - {use: meadow-crown, at: [100, 225, 15]}
    - {use: meadow-blooms, at: [72, 222, 7]}
    - {use: meadow-blooms, at: [92, 222.6, 6], fill: red}
    # Landmarks.
    - {use: wood-oak, at: [66, 78, 33]}
    - {use: wood-toadstools-giant, at: [33, 146, 27]}
    - {use: rabbit-sitting, at: [116, 67, 8], flip: true}
    # Hats on a washing line, clear of the seam.
    - {path: M71.4 199 L69.6 183.6 M70 186.4 L71.4 184.2 M92.6 199 L94.6 183 M94.2 186 L92.6 183.6, fill: brown, thick: 0.9}
    - {path: M70 186 Q82 191 94.2 185.6}
    - {use: gnome-hat, at: [73.6, 190.4, 6.6], fill: red, rotate: 8}
    - {use: gnome-hat, at: [78.6, 191.6, 6.4], fill: blue, rotate: -4}
    - {use: gnome-hat, at: [85.4, 191.4, 6.4], fill: yellow, rotate: -12, fixed: true}
    - {use: gnome-hat, at: [90.6, 190, 6.4], fill: green, rotate: -18, fixed: true}
    - {path: M74.4 186.6 v1.8 M78.8 187.6 v1.8 M85.2 187.4 v1.8 M90 186.2 v1.8, fill: brown-pale, thick: 0.6}
    # The path and its bridges.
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
    - {use: wood-bridges, at: [81.2, 106.2, 125]}
    # Each house has a cage beside it, and a pale lane edged in its colour.
    - {path: M16.6 43 Q17 48 20 52.8 L26.3 62.8, fill: green, thick: 5.8, fixed: true}
    - {path: M143.6 41 V56.1, fill: red, thick: 5.8, fixed: true}
    - {path: M16.6 43 Q17 48 20 52.8 L26.3 62.8 M143.6 41 V56.1, fill: light, thick: 4.2, stroke: none, texture: true}
    - {use: pear-house, at: [19.5, 24.5, 50]}
    - {use: gnome-toadstool, at: [144.5, 26, 50]}
    - {use: beehive-house, at: [19.5, 207, 50]}
    - {use: teapot-house, at: [140, 207, 50]}
    # Ladders lead down into the two nearest houses.
    - {path: M23.7 180.9 L19.7 179 M22.5 183.6 L18.5 181.8 M21.2 186.3 L17.2 184.5 M20 189.1 L16 187.2 M18.7 191.8 L14.7 190 M17.5 194.5 L13.5 192.7 M16.2 197.2 L12.2 195.4 M26.2 175.4 L15 199.9 M22.2 173.6 L11 198.1, fill: brown, thick: 0.9}
    - {path: M147.8 183.6 L143.7 185.3 M149 186.3 L144.9 188 M150.1 189.1 L146.1 190.8 M151.3 191.8 L147.3 193.6 M152.5 194.6 L148.5 196.3 M145.4 178 L154 198.1 M141.4 179.8 L150 199.9, fill: brown, thick: 0.9}
    - {use: gnome-room, at: [19.5, 209, 31.25], fill: yellow, fixed: true}
    - {use: gnome-room, at: [144.5, 209, 31.25], fill: blue, fixed: true}
    - {use: gnome-arrow, at: [19.7, 52.2, 6.4], fill: green, rotate: -30, fixed: true}
    - {use: gnome-arrow, at: [143.6, 49, 4.8], fill: red, fixed: true}
    - {use: gnome-arrow, at: [14.6, 182.6, 5.6], fill: yellow, rotate: 25, fixed: true}
    - {use: gnome-arrow, at: [152.4, 186, 5.6], fill: blue, rotate: -23, fixed: true}
    - {use: gnome-cage, at: [43, 35, 20], fill: green, fixed: true}
    - {use: gnome-cage, at: [121.6, 35, 20], fill: red, fixed: true}
    - {use: gnome-cage, at: [43.6, 215, 20], fill: yellow, fixed: true}
    - {use: gnome-cage, at: [113.6, 215, 20], fill: blue, fixed: true}
    # The wind whirls the hats away.
    - {use: wind-puffing, at: [92, 8.6, 14], rotate: -12, flip: true}
    - {path: M85.6 11.6 Q80 16 74 15 M86.4 13 Q84 17 80 18 M72 57 C82 58 86 50 81 48 C77 47 77 52 80 52 M76 36 Q80 32 85 33, fill: white, thick: 0.7}
    - {use: gnome-hat, at: [88, 39, 9], fill: red, rotate: 25, fixed: true}
    - {use: gnome-hat, at: [75.6, 42, 8], fill: yellow, rotate: -30, fixed: true}
    - {use: gnome-hat, at: [92, 55, 11], fill: blue, rotate: 24}
    # The gnomes give chase.
    - {use: gnome-chase, at: [71.4, 121.4, 142.9], fixed: true}
  front:
    - {use: flower-platform, at: [89.8, 121.3, 16]}
