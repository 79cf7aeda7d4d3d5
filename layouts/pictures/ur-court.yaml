# A queen and a king play at sunset, before the ziggurat. Each cover adds its own pieces and dice.
- {rect: [0, 0, 100, 70], fill: frame, stroke: none}
- {path: M2 62 A48 48 0 0 1 98 62 Z, fill: blue, stroke: none}
- {path: M7 62 A43 43 0 0 1 93 62 Z, fill: accent, stroke: none}
- {path: M50 62 Q15.9 54.3 11.2 45.9 Q20.4 43.3 50 62 Z M50 62 Q18 47.8 15.1 38.7 Q24.6 37.9 50 62 Z
    M50 62 Q21.4 41.8 20.3 32.3 Q29.8 33.4 50 62 Z M50 62 Q25.9 36.6 26.7 27.1 Q35.8 30 50 62 Z
    M50 62 Q31.3 32.4 33.9 23.2 Q42.3 27.9 50 62 Z M50 62 Q37.5 29.3 41.8 20.8 Q49.1 27 50 62 Z
    M50 62 Q44.1 27.5 50 20 Q55.9 27.5 50 62 Z M50 62 Q50.9 27 58.2 20.8 Q62.5 29.3 50 62 Z
    M50 62 Q57.7 27.9 66.1 23.2 Q68.7 32.4 50 62 Z M50 62 Q64.2 30 73.3 27.1 Q74.1 36.6 50 62 Z
    M50 62 Q70.2 33.4 79.7 32.3 Q78.6 41.8 50 62 Z M50 62 Q75.4 37.9 84.9 38.7 Q82 47.8 50 62 Z
    M50 62 Q79.6 43.3 88.8 45.9 Q84.1 54.3 50 62 Z, fill: accent-pale, stroke: none, texture: true}
- {star: [16, 15.8, 0.5, 0.2], points: 8, fill: accent, stroke: none, texture: true}
- {star: [3, 4, 0.8, 0.32], points: 8, fill: accent, stroke: none, texture: true}
- {star: [24, 2.4, 0.6, 0.24], points: 8, fill: accent, stroke: none, texture: true}
- {star: [48, 2, 0.6, 0.24], points: 8, fill: accent, stroke: none, texture: true}
- {star: [71, 2.4, 0.7, 0.28], points: 8, fill: accent, stroke: none, texture: true}
- {star: [97, 4, 0.8, 0.32], points: 8, fill: accent, stroke: none, texture: true}
- {star: [80, 17.4, 0.7, 0.28], points: 8, fill: accent, stroke: none, texture: true}
- {star: [88, 2.4, 0.5, 0.2], points: 8, fill: accent, stroke: none, texture: true}
- {star: [11, 2.2, 0.5, 0.2], points: 8, fill: accent, stroke: none, texture: true}
# The ziggurat, the town and the river.
- {path: M0 50 V44 H5 V41 H10 V45 H14 V42 H20 V46 H80 V43 H85 V45 H90 V41 H95 V44 H100 V50 Z, fill: red-deep, stroke: none, texture: true}
- {path: M33 49 L35 39.6 H39.4 L40.4 34.4 H43.6 L44.3 30.4 H46.8 V26 H53.2 V30.4 H55.7 L56.4 34.4 H59.6 L60.6 39.6 H65 L67 49 Z, fill: orange, stroke: none}
- {path: M30 39.6 H70 V40.5 H30 Z M30 34.4 H70 V35.2 H30 Z M30 30.4 H70 V31.1 H30 Z M30 26 H70 V26.7 H30 Z, fill: red, stroke: none, inside: true}
- {path: M37 41.6 V49 M39.6 41.6 V49 M42.2 41.6 V49 M44.8 41.6 V49 M42.4 36.2 V38.8 M44.6 36.2 V38.8 M46.8 36.2 V38.8, stroke: red, width: 4, mirror: true, texture: true}
- {polygon: [49, 30.4, 51, 30.4, 52.4, 49, 47.6, 49], fill: light, stroke: none}
- {path: M49.2 30.4 V28.2 Q50 27 50.8 28.2 V30.4 Z, fill: blue, stroke: none}
- {rect: [0, 48, 100, 22], fill: blue, stroke: none}
- {path: M0 50.4 q1.2 -1 2.4 0 t2.4 0 t2.4 0 t2.4 0 t2.4 0 t2.4 0 M35 51 q1.2 -1 2.4 0 t2.4 0 t2.4 0 t2.4 0, stroke: blue-pale, mirror: true, texture: true}
- {path: M1 60 Q3 40 8.2 23 H10 Q6.6 40 6.4 60 Z, fill: red, mirror: true}
- {path: M5 30.4 L7.6 33 L10.6 31.4, stroke: accent, repeat: 7, step: [-0.65, 3.6], inside: true, mirror: true, texture: true}
- {use: ur-palm, at: [9, 22.6, 20], mirror: true}
# The queen, in a cape of beads.
- {path: M23 42.6 Q16 44 14.4 50 L11.6 62 H36 Q36 50 31 43.4 Z, fill: red}
- {path: M8 44 H19 Q16 52 19 62 H8 Z, fill: red-deep, stroke: none, inside: true, texture: true}
- {use: ur-queen-head, at: [29.8, 31.9, 30], rotate: 5}
- {path: M29.6 46.4 Q34 49.6 37.4 48.4 L43.4 42.4, fill: orange-pale, thick: 3}
- {path: M40.2 43 L42.6 45.6, fill: accent, thick: 1.1}
- {path: M39.2 44.1 L41.5 46.7, fill: blue, thick: 0.8}
- {path: M22.4 43 Q26 45.6 30.6 44.4 Q33.4 45.4 34.4 48 Q32 54 24 54 Q17 53.6 14.4 50.4 Q16 44.4 22.4 43 Z, fill: light}
- {path: M22 44 L16 53 M25 45 L23 55 M28 45 L30 54, stroke: blue, width: 9, inside: true}
- {path: M20 44 L14 50 M23.6 45 L19.4 54 M26.6 45 V55 M29.6 44.6 L33 52, stroke: red, width: 7, inside: true}
- {path: M14.6 50.6 Q17 53.6 24 54 Q32 54 34.2 48.2, fill: accent, thick: 0.9}
- {path: M22.2 43.2 Q26 46.4 30.8 44.4, fill: accent, thick: 1}
# The king, in a fleece.
- {path: M69 45 L63.6 48.4 L61 45.8 L58.2 47 Q59.6 52 62 53.6 Q65 54.4 69 51 Z, fill: orange-pale}
- {path: M58.3 47.1 Q57 45.8 56.4 44.2 L55.1 41.9 Q55.1 40.8 56.1 41.3 L55.8 40.3 Q56 39.3 56.8 39.8 Q57 38.5 57.9 39.3 Q58.5 38.6 59.1 39.4 L60.2 42.8 L60.9 41.3 Q61.7 40.6 62 41.6 Q61.9 44.1 61 46.1 Z, fill: orange-pale}
- {path: M56.1 41.3 L57 42.9 M56.8 39.8 L57.8 42.3 M57.9 39.3 L58.8 41.9 M60.1 43.5 Q59.2 44.2 59.5 45.2, width: 1.8}
- {path: M58.4 47.4 L61.1 46.4, fill: accent, thick: 1.1}
- {path: M69 42 Q65 46 65 62 H84 L83 47 Q82 42 77 41 Z, fill: light}
- {path: M64 50 l1.5 2.6 l1.5 -2.6 l1.5 2.6 l1.5 -2.6 l1.5 2.6 l1.5 -2.6 l1.5 2.6 l1.5 -2.6 l1.5 2.6 l1.5 -2.6 l1.5 2.6 l1.5 -2.6
    l1.5 2.6 l1.5 -2.6 l1.5 2.6 l1.5 -2.6, stroke: brown, repeat: 3, step: [0, 3], inside: true}
- {path: M78 41 Q76 51 64 56, fill: red, thick: 2.6, inside: true}
- {use: ur-king-head, at: [70.4, 33.4, 31.8], flip: true, rotate: 4}
# He clutches his beard.
- {path: M81.4 46.6 L82 49.4 L76 45.6 L74.6 48.4 Q80 53.4 84.4 53.8 Q87.4 53.4 87 50.4 L86 45.6 Z, fill: orange-pale}
- {path: M78.6 41.4 Q85 41.2 86.8 46.4 L81 48 L79.6 45, fill: light}
- {path: M81.2 47.8 L86.6 46.3, fill: red, thick: 1}
- {path: M76 45.7 Q75 43.6 73.4 42.6 L72 41.2 Q70.9 40.8 71 41.9 L72 43.3 L69.6 43.2 Q68.5 43.7 69.3 44.4 Q68.1 45 69.1 45.6 Q68.3 46.4 69.4 46.8
    Q69.1 47.8 70.2 47.9 Q72.4 48.6 74.7 48.3 Z, fill: orange-pale}
- {path: M69.3 44.4 L71.6 44.5 M69.1 45.6 L71.4 45.7 M69.4 46.8 L71.4 46.9, width: 1.8}
- {path: M76.4 45.8 L75 48.6, fill: accent, thick: 1.1}
# The table and the board.
- {path: M0 58 Q14 53.8 40 53.6 H60 Q86 53.8 100 58 V70 H0 Z, fill: red-deep}
- {path: M0 57.3 Q14 53.2 40 53 H60 Q86 53.2 100 57.3 V58.5 Q86 54.4 60 54.2 H40 Q14 54.4 0 58.5 Z, fill: accent}
- {path: M14 69.4 L17 66 H50 V62 H66 L68 66 H84 L86 69.4 H66.6 L65.4 65.4 H50.8 V69.4 Z, fill: ink, stroke: none, texture: true}
- {polygon: [50, 61.7, 66.2, 61.7, 66.2, 64.3, 50, 64.3], fill: light}
- {polygon: [50, 63.1, 51.4, 62.1, 52.7, 63.1, 51.4, 64.1], fill: red, stroke: none, repeat: 6, step: [2.70, 0]}
- {polygon: [15, 66, 50, 66, 50, 68.6, 15, 68.6], fill: light}
- {polygon: [15, 67.4, 16.5, 66.4, 17.9, 67.4, 16.5, 68.4], fill: red, stroke: none, repeat: 12, step: [2.92, 0]}
- {polygon: [67.5, 66, 85, 66, 85, 68.6, 67.5, 68.6], fill: light}
- {polygon: [67.5, 67.4, 69, 66.4, 70.4, 67.4, 69, 68.4], fill: red, stroke: none, repeat: 6, step: [2.92, 0]}
- {polygon: [66.2, 61.7, 67.5, 66, 67.5, 68.6, 66.2, 64.3], fill: brown-pale}
- {polygon: [22, 54.4, 50, 54.4, 50, 57.9, 65.1, 57.9, 64, 54.4, 78, 54.4, 85, 66, 67.5, 66, 66.2, 61.7, 50, 61.7, 50, 66, 15, 66], fill: frame}
- {path: M22.4 54.6 28.4 54.6 27 57.6 20.6 57.6 Z M29.4 54.6 35.4 54.6 34.5 57.6 28.1 57.6 Z M36.4 54.6 42.5 54.6 42 57.6 35.5 57.6 Z
    M43.5 54.6 49.5 54.6 49.5 57.6 43 57.6 Z M64.6 54.6 70.6 54.6 71.9 57.6 65.5 57.6 Z M71.6 54.6 77.6 54.6 79.4 57.6 73 57.6 Z
    M20.3 58.1 26.8 58.1 25.2 61.5 18.3 61.5 Z M27.8 58.1 34.3 58.1 33.3 61.5 26.4 61.5 Z M35.4 58.1 41.9 58.1 41.4 61.5 34.4 61.5 Z
    M43 58.1 49.5 58.1 49.4 61.5 42.5 61.5 Z M50.5 58.1 57 58.1 57.5 61.5 50.6 61.5 Z M58.1 58.1 64.6 58.1 65.6 61.5 58.6 61.5 Z
    M65.7 58.1 72.2 58.1 73.6 61.5 66.7 61.5 Z M73.2 58.1 79.7 58.1 81.7 61.5 74.8 61.5 Z M18 62 25 62 23.3 65.7 15.8 65.7 Z
    M26.1 62 33.1 62 32 65.7 24.5 65.7 Z M34.3 62 41.3 62 40.7 65.7 33.2 65.7 Z M42.4 62 49.4 62 49.4 65.7 41.9 65.7 Z
    M66.9 62 73.9 62 75.5 65.7 68 65.7 Z M75 62 82 62 84.2 65.7 76.7 65.7 Z, fill: light, stroke: accent}
- {path: M32.3 54.9 34.5 56.1 31.4 57.4 29.2 56.1 Z M46.5 54.9 49 56.1 46.3 57.4 43.8 56.1 Z M74.7 54.9 78 56.1 76.1 57.4 72.8 56.1 Z
    M23.4 58.4 25.5 59.8 21.9 61.2 19.9 59.8 Z M38.6 58.4 41.1 59.8 38 61.2 35.5 59.8 Z M53.8 58.4 56.7 59.8 54 61.2 51.1 59.8 Z
    M69 58.4 72.3 59.8 70.1 61.2 66.7 59.8 Z M29.5 62.3 32 63.8 28.4 65.4 25.9 63.8 Z M45.9 62.3 48.8 63.8 45.7 65.4 42.8 63.8 Z
    M78.7 62.3 82.5 63.8 80.3 65.4 76.4 63.8 Z, fill: red-pale, stroke: none, texture: true}
- {path: M39.4 54.9 41.7 56.1 38.8 57.4 36.5 56.1 Z M31 58.4 33.3 59.8 29.9 61.2 27.7 59.8 Z M61.4 58.4 64.5 59.8 62 61.2 58.9 59.8 Z
    M76.6 58.4 80.1 59.8 78.1 61.2 74.5 59.8 Z M37.7 62.3 40.4 63.8 37 65.4 34.3 63.8 Z, fill: blue-pale, stroke: none, texture: true}
- {path: M24.6 56.1 Q24.6 57.4 26.7 57.4 Q27.1 56.4 24.6 56.1 Z M24.6 56.1 Q27.4 55.8 27.9 54.8 Q25.9 54.8 24.6 56.1 Z
    M24.6 56.1 Q24.6 54.8 22.6 54.8 Q22.1 55.8 24.6 56.1 Z M24.6 56.1 Q21.7 56.4 21.1 57.4 Q23.2 57.4 24.6 56.1 Z
    M20.5 63.8 Q20.5 65.4 22.9 65.4 Q23.5 64.2 20.5 63.8 Z M20.5 63.8 Q23.8 63.4 24.4 62.2 Q22.1 62.3 20.5 63.8 Z
    M20.5 63.8 Q20.6 62.3 18.3 62.2 Q17.6 63.4 20.5 63.8 Z M20.5 63.8 Q17.2 64.2 16.4 65.4 Q18.9 65.4 20.5 63.8 Z
    M46.1 59.8 Q46.7 61.2 49 61.2 Q49 60.1 46.1 59.8 Z M46.1 59.8 Q49 59.4 49 58.3 Q46.9 58.4 46.1 59.8 Z
    M46.1 59.8 Q45.5 58.4 43.4 58.3 Q43.3 59.4 46.1 59.8 Z M46.1 59.8 Q43.2 60.1 43 61.2 Q45.3 61.2 46.1 59.8 Z
    M68.1 56.1 Q69.3 57.4 71.4 57.4 Q71 56.4 68.1 56.1 Z M68.1 56.1 Q70.7 55.8 70.3 54.8 Q68.3 54.8 68.1 56.1 Z
    M68.1 56.1 Q67 54.8 65 54.8 Q65.4 55.8 68.1 56.1 Z M68.1 56.1 Q65.6 56.4 65.8 57.4 Q68 57.4 68.1 56.1 Z
    M71 63.8 Q72.4 65.4 74.9 65.4 Q74.3 64.2 71 63.8 Z M71 63.8 Q74 63.4 73.5 62.2 Q71.2 62.3 71 63.8 Z
    M71 63.8 Q69.7 62.3 67.4 62.2 Q67.8 63.4 71 63.8 Z M71 63.8 Q68.1 64.2 68.4 65.4 Q70.9 65.4 71 63.8 Z, fill: blue, stroke: none, solid: true}
- {path: M24.6 56.1 Q22.5 57.2 23.8 57.6 Q25.5 57.2 24.6 56.1 Z M24.6 56.1 Q26.6 56.8 27.6 56.1 Q27.3 55.4 24.6 56.1 Z
    M24.6 56.1 Q26.6 55 25.4 54.7 Q23.8 55 24.6 56.1 Z M24.6 56.1 Q22.6 55.4 21.6 56.1 Q21.8 56.8 24.6 56.1 Z
    M20.5 63.8 Q18.1 65.2 19.6 65.6 Q21.5 65.2 20.5 63.8 Z M20.5 63.8 Q22.8 64.7 24.1 63.8 Q23.7 63 20.5 63.8 Z
    M20.5 63.8 Q22.9 62.5 21.5 62.1 Q19.6 62.5 20.5 63.8 Z M20.5 63.8 Q18.3 63 17 63.8 Q17.3 64.7 20.5 63.8 Z
    M46.1 59.8 Q44.4 61 46 61.4 Q47.6 61 46.1 59.8 Z M46.1 59.8 Q48.6 60.5 49.4 59.8 Q48.6 59 46.1 59.8 Z
    M46.1 59.8 Q47.7 58.5 46.2 58.2 Q44.7 58.5 46.1 59.8 Z M46.1 59.8 Q43.7 59 42.8 59.8 Q43.5 60.5 46.1 59.8 Z
    M68.1 56.1 Q67.1 57.2 68.7 57.6 Q70.1 57.2 68.1 56.1 Z M68.1 56.1 Q70.8 56.8 71.2 56.1 Q70.2 55.4 68.1 56.1 Z
    M68.1 56.1 Q69.1 55 67.6 54.7 Q66.3 55 68.1 56.1 Z M68.1 56.1 Q65.6 55.4 65.1 56.1 Q66 56.8 68.1 56.1 Z
    M71 63.8 Q69.9 65.2 71.7 65.6 Q73.3 65.2 71 63.8 Z M71 63.8 Q74.1 64.7 74.6 63.8 Q73.4 63 71 63.8 Z
    M71 63.8 Q72.2 62.5 70.4 62.1 Q68.9 62.5 71 63.8 Z M71 63.8 Q68 63 67.5 63.8 Q68.6 64.7 71 63.8 Z, fill: red, stroke: none, solid: true}
- {path: M24.6 56.1 h.1 M20.5 63.8 h.1 M46.1 59.8 h.1 M68.1 56.1 h.1 M71 63.8 h.1, fill: accent, thick: 0.8}
# Her move.
- {path: M49 50.6 Q49.6 53.4 51.4 55.6 M51.6 50.8 Q52.2 53.2 53.6 55.2, stroke: paper, width: 4, texture: true}
- {use: face-shell, at: [49, 45.6, 7], fill: white, rotate: 16, fixed: true}
- {path: M44 40.6 Q47 38.4 50.4 40 L51 42.6 M44.4 41.2 Q47 39.6 49 40.8 L49.4 42.8 M44.6 41.8 Q46.6 40.8 47.6 41.8 L47.8 43, fill: orange-pale, thick: 1}
- {path: M42.2 42 Q43 39.8 45.6 39.6 L46 42.4 Q45 44 43.6 44.2 Z, fill: orange-pale, join: true}
- {path: M43.8 43.2 Q44.4 45.6 46 46.2, fill: orange-pale, thick: 1.2, join: true}
# A gold cup.
- {ellipse: [92.2, 66.3, 3.6, 0.8], fill: ink, stroke: none, texture: true}
- {path: M88.6 58.4 H94.6 Q94.6 63 92.2 63.6 V65 L94 66.2 H89.2 L91 65 V63.6 Q88.6 63 88.6 58.4 Z, fill: accent}
- {path: M90.2 59 Q90.2 62 91.2 63 M93 59 Q93 62 92 63 M91.6 59 V63, stroke: accent-deep, texture: true}
- {ellipse: [91.6, 58.4, 3, 0.8], fill: red}
