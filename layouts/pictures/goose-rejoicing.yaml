# The goose of the cover and of the nest, with her wings up and without her legs.
- {path: M56 64 Q58 38 43.2 18.8 Q39.6 24 42 29.6 L37.6 27.6 Q36 34 39.2 38.8 L35.2 38 L38 60 Z, fill: blue-deep}
- {path: M47.2 28 Q43.2 34 46 38 Q41.2 42 44 46 L40 68 H62 V32 Z, fill: white-deep, inside: true}
- {ellipse: [71.2, 21.2, 9.6, 8.4], fill: white}
- {path: M11.2 56 Q18 60 24 60 L22 56 Q34 64 50 61.2 Q65.2 58.8 64.8 46 Q64 34 62 24 L75.2 27.2 Q71.2 34 74.4 46 C85.2 74 68 87.2 46 87.2
    Q20 86.8 11.2 56 Z, fill: white, join: true}
- {path: M6 62 Q30 85.2 54 80.8 Q74 76 78.8 60 V92 H6 Z, fill: white-deep, stroke: none, inside: true, texture: true}
- {path: M77.2 24 L88 30.4 Q82 33.6 75.2 28 Z, fill: red-deep}
- {path: M74.8 26 Q80.8 30.4 88.4 29.6 Q86 33.6 81.2 32.8 Q76 31.2 74.8 26 Z, fill: orange}
- {path: M79.2 16.8 Q84 20 91.6 21.2 Q92.8 23.6 88 24.8 Q80 27.2 74 25.2 Q78 22.4 79.2 16.8 Z, fill: orange}
- {path: M82 21 l1.4 0.4 M72.8 26.4 Q72.4 24.8 74 23.6}
- {ellipse: [72.4, 19.2, 2.8, 3.4], fill: white}
- {ellipse: [73.2, 19.4, 1.8, 2.2], fill: ink, stroke: none}
- {circle: [73.8, 18.4, 0.7], fill: paper, stroke: none}
- {ellipse: [68, 24.8, 2.6, 1.8], fill: pink-pale, stroke: none, texture: true}
- {path: M64.4 15.2 Q61.2 13.6 59.2 15.2 M66.4 14 Q64.4 11.6 62 12}
- {path: M64.8 48 Q61.2 39.2 53.2 40 L56 43.6 L51.6 46.8 Q58.8 51.2 64.8 48 Z, fill: blue}
- {path: M64 45.2 Q69.2 47.6 74.8 45.2 L77.2 50.8 L74 60.8 Q66.8 57.2 63.6 51.2 Z, fill: blue}
- {path: M67.2 50.4 h0.02 M71.2 50.8 h0.02 M74.4 49.6 h0.02 M72.4 55.6 h0.02, stroke: paper, width: 9, texture: true}
- {path: M57.2 68 C60 50 42 47.2 35.2 40 Q28 33.2 23.2 22.8 Q18.8 30 23.6 37.2 L18.8 35.2 Q18 43.2 24.8 47.6 L20.4 47.6 Q22 54.8 30 57.2
    L26.8 58.8 Q30 64 36.8 64.8 L35.2 67.2 Q48 78 57.2 68 Z, fill: blue}
- {path: M62 80 L40 76 Q44 70 42 66.8 Q36.8 64 38.8 59.2 Q32 56 34 50.8 Q28.8 46.8 31.2 42 L26 30 L38 32 L66 52 Z, fill: white, inside: true}
- {path: M23.6 37.2 L29.2 42 M24.8 47.6 L32 50.8 M30 57.2 L36.8 59.2 M36.8 64.8 L41.2 66}
