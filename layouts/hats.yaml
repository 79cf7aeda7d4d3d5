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
    # Sunny glades.
    - {fill: yellow-pale, stroke: none, path: M72 89 Q76 83 90 84 Q104 83 104 88 Q100 93 88 92.6 Q74 93 72 89 Z
        M43 137 Q48 131 60 132 Q72 132 70 136 Q62 142 52 141 Q44 141 43 137 Z
        M74 185 Q76 179 86 179.6 Q96 180 95.4 185 Q94 190 85 189.6 Q74 189 74 185 Z}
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
    # The trees. Crowns without a trunk are texture, lest they pass for squares in outline.
    - {fill: green, stroke: none, texture: true, path: M30 36 H66 Q66 44 52 45 Q40 47 30 45 Z M100 34 H134 V44 Q122 47 110 43 Q100 42 100 34 Z
        M20 86 H42 Q46 96 36 98 Q20 98 20 86 Z M128 86 H144 Q146 97 136 97 Q126 96 128 86 Z M19 146 H42 Q40 158 28 159 Q18 158 19 146 Z
        M108 134 H140 Q150 160 140 163 Q132 162 128 144 Q108 146 108 134 Z M42 171 Q50 165 63 168 Q64 175 50 176 Q42 175 42 171 Z
        M108 169 Q118 166 128 171 Q128 177 118 176 Q108 175 108 169 Z M45 73 Q52 70 60 73 Q58 78 50 77 Z M107 72 Q114 68 121 71 Q116 77 107 72 Z
        M-9 210 H60 Q82 226 104 210 H173 V240 H-9 Z}
    - {fill: green-deep, texture: true, path: M34 23 Q37.2 19.3 41.3 22.1 Q44.1 19.3 47.5 21.3 Q50 18.9 53 20.6
        Q55.7 17.7 59 19.9 Q62.1 16.6 66 19 Q67.5 22.5 64.7 25 Q66.6 28.5 63.4 30.8
        Q65.6 34.5 62 37 Q58.4 40.2 54.8 37 Q52.1 39.4 49.5 37 Q46 39.6 42.6 37
        Q39.3 39.8 36 37 Q32.2 33.8 35 29.8 Q31.6 26.8 34 23 Z M98 19
        Q101 16.7 103.6 19.3 Q108.1 16.3 112.1 19.9 Q115.5 17.3 118.5 20.2
        Q121.2 18.7 123.8 20.6 Q127.5 18 131 21 Q134 24.5 131 28 Q133.5 31.5 131 35
        Q127.7 38.5 123.9 35.5 Q120.2 39.3 116.1 36 Q112.4 38.8 108.4 36.6
        Q105.4 38.9 102 37 Q99.4 34.9 100.9 32 Q97.6 29.6 99.6 26.1 Q96.1 23.2 98 19
        Z M17 68 Q22.4 65.2 26 70 Q31.8 70.5 32.3 76.3 Q36.9 77 37.6 81.6
        Q41.6 82 42 86 Q42.1 90.1 38 91 Q34.3 93.6 31 90.6 Q25.8 93.8 21 90
        Q18.1 87.4 19.9 83.9 Q15.4 79.8 18.2 74.3 Q14.9 71.7 17 68 Z M138 68
        Q139.9 65.5 142.9 66.2 Q145 62.4 149 64 Q151.2 67.1 149 70.1
        Q151.1 73.1 149 76 Q150.6 80.6 146.2 82.6 Q147.5 87.6 143 90
        Q139.1 93 135.7 89.5 Q132.2 91.9 129 89 Q126.2 85.6 129 82.2
        Q126.8 79.1 129 76 Q129.5 72.8 132.7 72.7 Q133.3 68 138 68 Z M38 125
        Q43.7 126.2 44 132 Q46.6 135.3 43.6 138.3 Q46.6 142.4 43 146
        Q41.5 149.8 37.5 148.9 Q35.2 153.7 30 153 Q26.8 154 25.2 151.1
        Q21.8 152 20 149 Q18.6 145.2 21.7 142.5 Q19.9 137.5 24 134
        Q25.6 130.1 29.8 130.3 Q31.5 123.9 38 125 Z M109 120 Q113.5 116.3 118 120
        Q122.9 119.1 124.3 123.8 Q128.8 123.6 130.6 127.7 Q134.6 127.2 136 131
        Q140.1 133.1 139.4 137.7 Q143.5 139.6 142.5 144.1 Q145.8 145.5 145 149
        Q142.7 152.1 139 151.2 Q137.1 153.9 134 153 Q129.1 151.2 129.3 146
        Q125.4 145 126 141 Q122 143.4 119.1 139.8 Q113.4 142.4 109 138
        Q106.4 135 109 132.1 Q106.5 128.5 109 124.9 Q107 122.5 109 120 Z M33 190
        Q37.9 186.9 42.5 190.6 Q46.4 187.7 50 191 Q54.1 190.6 55.6 194.4
        Q59 193.7 60 197 Q64.6 200.1 62 205 Q66.2 208.2 64 213
        Q67.6 211.8 69.4 215.1 Q73 213.9 74.8 217.2 Q79.6 215.5 82 220
        Q84.1 215.8 88.4 217.5 Q90.4 214.6 93.9 215.4 Q96.1 211.9 100 213
        Q97.3 207.4 102.2 203.6 Q100.3 199.1 104 196 Q105.5 192 109.7 192.7
        Q111.6 188.7 116 189 Q120.4 185 124.9 189 Q128.4 186.2 132 189
        Q134.4 192.2 132.3 195.5 Q136.1 199.7 132.7 204.2 Q135.5 207.6 133 211.2
        Q135.4 214.2 133.3 217.4 Q136.5 221 133.7 224.9 Q136.3 228.4 134 232
        Q130.4 234.6 126.7 232 Q124 234.4 121.2 232 Q117.3 235.3 113.5 232
        Q109.7 234.5 106 232 Q103.3 234.3 100.6 232 Q96.5 234.7 92.4 232
        Q89.1 234.4 85.9 232 Q82.3 235.2 78.7 232 Q76 234.2 73.2 232
        Q70.2 234.3 67.1 232 Q62.7 235.3 58.4 232 Q55 234.6 51.6 232
        Q48.7 234 45.7 232 Q42.8 234.7 39.9 232 Q36 234.7 32 232
        Q29.7 228.9 32.1 225.8 Q28.7 221.7 32.3 217.6 Q30.1 214.5 32.5 211.6
        Q28.5 207.1 32.7 202.7 Q30.6 199.7 32.8 196.8 Q29.8 193.3 33 190 Z M-4 166
        Q0.2 165.7 1.6 169.7 Q6.2 169.7 8 174 Q11 174.2 11.9 177 Q16 177 17 181
        Q19.7 185.7 15.4 189 Q17.1 193 14 196 Q11.9 198.3 9 197.1
        Q6.1 200.8 1.9 198.7 Q-0.4 202 -4 200 Q-6.6 196.8 -4 193.6
        Q-6.3 190.6 -4 187.6 Q-7.7 183.6 -4 179.6 Q-5.9 176.8 -4 174.1
        Q-7.6 170 -4 166 Z M168 164 Q170.5 167.2 168 170.4 Q171.6 175.1 168 179.7
        Q169.9 182.1 168 184.5 Q171.2 189 168 193.4 Q170.9 196.7 168 200
        Q165.1 201.2 163 198.9 Q159.3 200.5 156.6 197.5 Q152.8 198.9 150 196
        Q146.3 192.2 148.8 187.6 Q146.2 185.1 148 182 Q148.4 178.4 152 178.5
        Q152.8 174.3 157 174 Q158.1 169.4 162.8 168.7 Q163.7 164.5 168 164 Z}
    - {fill: green-deep, stroke: none, texture: true, path: M45.8 42.8 a5.4 1.3 0 1 0 0 -.1 Z M111.8 41.8 a5.4 1.3 0 1 0 0 -.1 Z
        M24.6 95.2 a4.4 1 0 1 0 0 -.1 Z M48.9 74.6 a4.1 1 0 1 0 0 -.1 Z M109.9 72.6
        a4.1 1 0 1 0 0 -.1 Z M132.4 94.7 a4.8 1.1 0 1 0 0 -.1 Z M24.1 156.2
        a5.1 1.2 0 1 0 0 -.1 Z M134.4 159.7 a4.8 1.1 0 1 0 0 -.1 Z M43.9 172.6
        a4.1 1 0 1 0 0 -.1 Z M117.9 173.6 a4.1 1 0 1 0 0 -.1 Z}
    - {use: fir-windswept, at: [99, 18, 16], fill: green-deep}
    - {use: wood-crown, at: [66, 21, 10], texture: true}
    - {use: fir-windswept, at: [119, 18, 21], fill: green-deep}
    - {use: fir-windswept, at: [60, 20, 17], fill: green-deep}
    - {use: wood-crown, at: [108, 21, 15], texture: true}
    - {use: fir-windswept, at: [39, 20, 19], fill: green-deep}
    - {use: wood-crown, at: [49, 22, 15], texture: true}
    - {use: wood-crown, at: [127, 27, 13], texture: true}
    - {use: wood-crown, at: [41, 30, 14], texture: true}
    - {use: wood-crown, at: [59, 31, 13], texture: true}
    - {use: wood-crown, at: [106, 31, 13], texture: true}
    - {use: wood-beech, at: [116, 34.2, 17.8]}
    - {use: wood-beech, at: [50, 35.2, 17.8]}
    - {use: wood-crown, at: [165, 51, 14], texture: true}
    - {use: wood-crown, at: [1, 52, 15], texture: true}
    - {use: wood-crown, at: [48, 62, 11], texture: true}
    - {use: wood-toadstools, at: [44, 68, 6]}
    - {use: wood-beech, at: [113, 66.9, 13.3]}
    - {use: wood-beech, at: [52, 68.9, 13.3]}
    - {use: wood-crown, at: [143, 70, 12], texture: true}
    - {use: wood-crown, at: [21, 73, 12], texture: true}
    - {use: wood-crown, at: [28, 78, 13], texture: true}
    - {use: wood-crown, at: [135, 78, 13], texture: true}
    - {use: wood-crown, at: [36, 85, 12], texture: true}
    - {use: wood-beech, at: [136, 88.1, 15.6]}
    - {use: wood-beech, at: [28, 89, 14.4]}
    - {use: wood-crown, at: [0, 99, 11], texture: true}
    - {use: wood-crown, at: [164, 103, 17], texture: true}
    - {use: wood-crown, at: [154, 108, 11], texture: true}
    - {use: wood-crown, at: [13, 123, 12], texture: true}
    - {use: wood-crown, at: [113, 124, 11], texture: true}
    - {use: wood-crown, at: [2, 126, 17], texture: true}
    - {use: wood-crown, at: [120, 129, 12], texture: true}
    - {use: wood-crown, at: [37, 131, 12], texture: true}
    - {use: wood-crown, at: [129, 134, 12], texture: true}
    - {use: wood-oak, at: [113, 135, 10]}
    - {use: wood-crown, at: [163, 134, 13], texture: true}
    - {use: wood-crown, at: [29, 137, 12], texture: true}
    - {use: wood-crown, at: [37, 141, 13], texture: true}
    - {use: wood-crown, at: [136, 141, 13], texture: true}
    - {use: wood-beech, at: [28, 149.2, 16.7]}
    - {use: wood-beech, at: [138, 153.1, 15.6]}
    - {use: wood-toadstools, at: [19.6, 163, 7]}
    - {use: wood-toadstools, at: [144, 166, 6]}
    - {use: wood-crown, at: [55, 165, 10], texture: true}
    - {use: wood-crown, at: [113, 165, 11], texture: true}
    - {use: wood-beech, at: [47, 166.9, 13.3]}
    - {use: wood-beech, at: [121, 167.9, 13.3]}
    - {use: wood-crown, at: [165, 175, 15], texture: true}
    - {use: wood-crown, at: [0, 176, 15], texture: true}
    - {use: wood-crown, at: [6, 183, 13], texture: true}
    - {use: wood-crown, at: [159, 183, 13], texture: true}
    - {use: wood-crown, at: [123, 194, 15], texture: true}
    - {use: wood-crown, at: [42, 195, 15], texture: true}
    - {use: wood-toadstools, at: [76.6, 201, 9]}
    - {use: wood-crown, at: [111, 199, 15], texture: true}
    - {use: wood-crown, at: [53, 200, 15], texture: true}
    - {use: wood-bush, at: [87.4, 203, 9]}
    - {use: wood-crown, at: [42, 207, 15], texture: true}
    - {use: wood-crown, at: [119, 208, 15], texture: true}
    - {use: wood-crown, at: [107, 212, 16], texture: true}
    - {use: wood-crown, at: [55, 212, 17], texture: true}
    - {use: wood-crown, at: [44, 221, 18], texture: true}
    - {use: wood-crown, at: [121, 222, 17], texture: true}
    - {use: wood-crown, at: [67, 223, 16], texture: true}
    - {use: wood-crown, at: [96, 223, 16], texture: true}
    - {use: wood-crown, at: [75, 229, 13], texture: true}
    - {use: wood-crown, at: [89, 229, 13], texture: true}
    - {use: wood-crown, at: [108, 228, 17], texture: true}
    - {use: wood-crown, at: [56, 229, 17], texture: true}
    # The path, the ways to the four homes, and the bridges.
    - {path: M17 44 Q19 56 26.3 62.8 M147 44 L143.6 56.1 M22.4 190 L24.2 174.5 M141.6 190 L143.4 178.9, fill: brown-pale, thick: 5.4}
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
    # Each refuge is the room of a home.
    - {ellipse: [18, 223.4, 19, 3], fill: green-deep, stroke: none, texture: true, repeat: 2, step: [129, 0]}
    - {use: pear-house, at: [16, 24.5, 50]}
    - {use: gnome-toadstool, at: [148, 26, 50]}
    - {use: beehive-house, at: [16, 207, 50]}
    - {use: teapot-house, at: [143.5, 207, 50]}
    - {use: gnome-ladder, at: [22, 191, 14], rotate: 7}
    - {use: gnome-ladder, at: [142.2, 191.4, 14], rotate: -3}
    # The wind whirls the hats away.
    - {path: M73 73 C78 66 80 60 78 54 C76 48 70 52 73 55 M72 70 Q75 65 73 61, fill: white, thick: 0.9}
    - {use: wind-puffing, at: [67.6, 77, 19]}
    - {use: gnome-cap, at: [87.6, 37, 10], fill: yellow, rotate: 25, fixed: true}
    - {use: gnome-cap, at: [76, 41, 10], fill: red, rotate: -30}
    - {use: gnome-cap, at: [89, 53.6, 12], fill: blue, rotate: 20}
    # The gnomes give chase.
    - {use: gnome-chase, at: [71.4, 121.4, 142.9], fixed: true}
  front:
    - {use: flower-platform, at: [89.8, 121.3, 16]}
