# A meadow between the wolf's wood and the sheep's fold.
extends: chequer-8-named
scene:
  theme: garden
  # With cells of 27 mm, it fills two sheets of A4, which meet in the middle of the meadow.
  size: [104.5, 134.2]
  cells: [12.25, 25.6, 80, 80]
  title: [72, 6, 54, 8]
  tiles: [dark]
  draws: [tiles]
  in-rules: true
  back:
    # Dusk is coming, and the wolf leaves his wood.
    - {rect: [-9, -9, 130, 44], fill: blue-pale, stroke: none}
    - {path: M-9 12 Q40 9 114 13 V40 H-9 Z, fill: pink-pale, stroke: none, texture: true}
    - {circle: [75, 15.6, 4.4], fill: yellow, stroke: none, fixed: true}
    - {path: M-9 14 L10 5 L24 13 L38 8 L58 20 L66 17 L78 23 L94 13 L114 20 V40 H-9 Z, fill: purple, stroke: none}
    - {path: M-9 22 L0 14.8 L2.4 23 L5 17.8 L7.4 23 L10 16.8 L12.4 23 L15 17.9 L17.4 23 L20 17.6 L22.4 23 L25 15.2 L27.4 23 L30 15.4 L32.4 23 L35 14.7 L37.4 23 L40 14.6 L42.4 23 L45 14.3 L47.4 23 L50 15.2 L52.4 23 L55 16.4 L57.4 23 L60 14 L62.4 23 L65 19.7 L67.4 23 L70 18.4 L72.4 23 L75 18.2 L77.4 23 L80 20.3 L82.4 23 L85 15.9 L87.4 23 L90 15.3 L92.4 23 L95 15.9 L97.4 23 L100 16.8 L102.4 23 L105 14.2 L107.4 23 L114 22 V40 H-9 Z, fill: green-deep, stroke: none}
    - {path: M-9 24 Q30 21 56 24.6 Q84 26 114 22 V140 H-9 Z, fill: green, stroke: none}
    # The meadow rolls down to the pen, across a brook.
    - {use: wood-moss, at: [52, 63, 170], rotate: -7}
    - {path: M-9 92 Q24 74 56 78 Q84 82 114 68 V100 Q80 94 52 99 Q20 102 -9 100 Z, fill: green-pale, stroke: none}
    - {path: M-9 62 Q6 60 14 55 Q26 45 44 45.6 Q62 47.6 76 45 Q94 42 114 34 V48 Q100 52 94 57 Q84 66 64 65.6 Q46 64.6 32 66 Q14 70 -9 78 Z, fill: blue, stroke: blue-deep}
    - {path: M55 50 q.8 .7 1.6 0 t1.6 0 M45 61 q.8 .7 1.6 0 t1.6 0 M5 63 q.8 .7 1.6 0 t1.6 0 M65.6 61.6 q.8 .7 1.6 0 t1.6 0 M75.6 49.6 q.8 .7 1.6 0 t1.6 0 M3 71 q.8 .7 1.6 0 t1.6 0, stroke: paper}
    - {use: goose-swimming, at: [97.6, 46.6, 6.6], flip: true}
    - {use: goose-swimming, at: [27.25, 60, 4.4], fill: yellow}
    - {use: goose-swimming, at: [37.25, 50.4, 4.4], fill: yellow}
    - {path: M36 31 l-.6 -1.3 m1.2 1.3 v-1.8 m.6 1.8 l.6 -1.3 M56 32 l-.6 -1.3 m1.2 1.3 v-1.8 m.6 1.8 l.6 -1.3 M26 41 l-.6 -1.3 m1.2 1.3 v-1.8 m.6 1.8 l.6 -1.3 M66 41 l-.6 -1.3 m1.2 1.3 v-1.8 m.6 1.8 l.6 -1.3 M36 71 l-.6 -1.3 m1.2 1.3 v-1.8 m.6 1.8 l.6 -1.3 M76 72 l-.6 -1.3 m1.2 1.3 v-1.8 m.6 1.8 l.6 -1.3 M46 81 l-.6 -1.3 m1.2 1.3 v-1.8 m.6 1.8 l.6 -1.3 M66 82 l-.6 -1.3 m1.2 1.3 v-1.8 m.6 1.8 l.6 -1.3 M16 91 l-.6 -1.3 m1.2 1.3 v-1.8 m.6 1.8 l.6 -1.3 M56 91 l-.6 -1.3 m1.2 1.3 v-1.8 m.6 1.8 l.6 -1.3, stroke: green-deep, texture: true}
    # Trees frame the meadow.
    - {use: meadow-fir, at: [13, 14, 22]}
    - {use: meadow-fir, at: [3.6, 21, 30]}
    - {use: meadow-fir, at: [92, 20, 15]}
    - {use: meadow-fir, at: [101, 20, 26]}
    - {ellipse: [31, 25, 9, 1.2], fill: green-deep, stroke: none, texture: true}
    - {use: wolf-tiptoeing, at: [31, 13.4, 23.4]}
    - {use: meadow-fir, at: [6.4, 42, 18]}
    - {use: meadow-crown, at: [3, 52, 12]}
    - {use: meadow-crown, at: [16, 31.6, 7.4]}
    - {use: wood-toadstools, at: [13.4, 50.4, 4]}
    - {use: meadow-crown, at: [100, 34, 11]}
    - {use: meadow-crown, at: [47.25, 40.6, 6]}
    - {use: meadow-crown, at: [77.25, 31, 5.4]}
    - {use: reeds, at: [91, 61, 6]}
    - {path: M99.4 68 Q100.6 78 97 83 Q101 82 106 83 V68 Z, fill: brown}
    - {use: meadow-crown, at: [101.6, 64, 19]}
    - {path: M97 62 h.1 M100.6 59.6 h.1 M102.4 62.6 h.1, fill: red, thick: 1.3}
    - {use: rabbit-sitting, at: [94.6, 81, 6], flip: true}
    - {use: meadow-blooms, at: [17.25, 73, 4.4]}
    - {use: meadow-blooms, at: [57.25, 71, 4.6], fill: purple}
    - {use: meadow-blooms, at: [27.25, 81, 4.6], fill: red}
    - {use: meadow-blooms, at: [77.25, 91, 4.6]}
    - {use: meadow-blooms, at: [37.25, 91, 4.4], fill: purple}
    - {use: meadow-blooms, at: [100, 91, 7], fill: red}
    - {use: meadow-crown, at: [2, 81, 9]}
    - {use: sheep-skipping, at: [7, 89, 11], rotate: -10}
    # Paths lead from stump to stone to toadstool.
    - {path: M17.25 40.6 Q21.4 34.7 27.25 30.6 Q33.1 34.7 37.25 40.6 Q43.1 36.5 47.25 30.6 Q51.4 36.5 57.25 40.6 Q63.1 36.5 67.25 30.6 Q73.2 34.7 77.25 40.6 Q83.2 36.5 87.25 30.6 M17.25 40.6 Q21.4 46.5 27.25 50.6 Q33.1 46.5 37.25 40.6 Q41.4 46.5 47.25 50.6 Q51.4 44.7 57.25 40.6 Q61.4 46.5 67.25 50.6 Q71.3 44.7 77.25 40.6 Q81.3 46.5 87.25 50.6 M17.25 60.6 Q23.1 56.5 27.25 50.6 Q33.1 54.7 37.25 60.6 Q43.1 56.5 47.25 50.6 Q53.1 54.7 57.25 60.6 Q63.1 56.5 67.25 50.6 Q71.3 56.5 77.25 60.6 Q83.2 56.5 87.25 50.6 M17.25 60.6 Q23.1 64.7 27.25 70.6 Q31.4 64.7 37.25 60.6 Q43.1 64.7 47.25 70.6 Q51.4 64.7 57.25 60.6 Q61.4 66.5 67.25 70.6 Q73.2 66.5 77.25 60.6 Q83.2 64.7 87.25 70.6 M17.25 80.6 Q21.4 74.7 27.25 70.6 Q33.1 74.7 37.25 80.6 Q43.1 76.5 47.25 70.6 Q51.4 76.5 57.25 80.6 Q63.1 76.5 67.25 70.6 Q73.2 74.7 77.25 80.6 Q83.2 76.5 87.25 70.6 M17.25 80.6 Q21.4 86.5 27.25 90.6 Q31.4 84.7 37.25 80.6 Q41.4 86.5 47.25 90.6 Q53.1 86.5 57.25 80.6 Q63.1 84.7 67.25 90.6 Q71.3 84.7 77.25 80.6 Q81.3 86.5 87.25 90.6 M17.25 100.6 Q21.4 94.7 27.25 90.6 Q33.1 94.7 37.25 100.6 Q41.4 94.7 47.25 90.6 Q51.4 96.5 57.25 100.6 Q63.1 96.5 67.25 90.6 Q73.2 94.7 77.25 100.6 Q83.2 96.5 87.25 90.6, fill: brown-pale, stroke: brown-deep, thick: 2.4}
    - {use: meadow-log, at: [27.25, 30.9, 9.6], repeat: 2, step: [40, 0]}
    - {use: meadow-log, at: [47.25, 30.9, 9.6], repeat: 2, step: [40, 0]}
    - {use: meadow-log, at: [17.25, 40.9, 9.6], repeat: 2, step: [40, 0]}
    - {use: meadow-log, at: [37.25, 40.9, 9.6], repeat: 2, step: [40, 0]}
    - {use: meadow-rock, at: [27.25, 50.9, 9.6], repeat: 2, step: [40, 0]}
    - {use: meadow-rock, at: [47.25, 50.9, 9.6], repeat: 2, step: [40, 0], flip: true}
    - {use: meadow-rock, at: [17.25, 60.9, 9.6], repeat: 2, step: [40, 0]}
    - {use: meadow-rock, at: [37.25, 60.9, 9.6], repeat: 2, step: [40, 0], flip: true}
    - {use: meadow-toadstool, at: [27.25, 70.9, 9.8], fill: orange, repeat: 2, step: [40, 0]}
    - {use: meadow-toadstool, at: [47.25, 70.9, 9.8], fill: pink, repeat: 2, step: [40, 0]}
    - {use: meadow-toadstool, at: [17.25, 80.9, 9.8], fill: pink, repeat: 2, step: [40, 0]}
    - {use: meadow-toadstool, at: [37.25, 80.9, 9.8], fill: orange, repeat: 2, step: [40, 0]}
    - {use: meadow-toadstool, at: [27.25, 90.9, 9.8], fill: orange, repeat: 2, step: [40, 0]}
    - {use: meadow-toadstool, at: [47.25, 90.9, 9.8], fill: pink, repeat: 2, step: [40, 0]}
    # The fence has four gaps, each with a bed of straw. Pennants on its rails mark the wolf's finishing line.
    - {path: M-1 99.4 H11.6 M-1 102.4 H11.6 M91.6 99.4 H106 M91.6 102.4 H106, fill: brown, thick: 0.9}
    - {path: M23 99.4 H31.6 M23 102.4 H31.6, fill: brown, thick: 0.9, repeat: 4, step: [20, 0]}
    - {path: M3.9 99 h2.3 l-1.15 2.8 Z M8.4 99 h2.3 l-1.15 2.8 Z, fill: red, solid: true, repeat: 5, step: [20, 0]}
    - {path: M6.2 99 h2.2 l-1.1 2.8 Z, fill: white, repeat: 5, step: [20, 0]}
    - {path: M93.2 99 h2.3 l-1.15 2.8 Z M97.7 99 h2.3 l-1.15 2.8 Z, fill: red, solid: true}
    - {path: M95.5 99 h2.2 l-1.1 2.8 Z, fill: white}
    - {rect: [10.8, 97.8, 1.6, 6], round: 0.7, fill: brown, repeat: 5, step: [20, 0]}
    - {rect: [22.1, 97.8, 1.6, 6], round: 0.7, fill: brown, repeat: 4, step: [20, 0]}
    # The flock has seen him: one gapes, one teases, one stands firm and one sleeps on.
    - {path: M-9 124 Q30 118 60 123 Q88 127 114 120 V140 H-9 Z, fill: green, stroke: none}
    - {use: farm, at: [11, 115.6, 21]}
    - {path: M24 130.2 a8 1.4 0 1 0 16 0 a8 1.4 0 1 0 -16 0 M43 131.4 a9 1.4 0 1 0 18 0 a9 1.4 0 1 0 -18 0 M63 128.6 a8 1.4 0 1 0 16 0 a8 1.4 0 1 0 -16 0, fill: green-deep, stroke: none, texture: true}
    - {use: sheep-gaping, at: [31, 119.6, 23], rotate: -6}
    - {use: sheep-teasing, at: [72, 118.4, 22], rotate: 8}
    - {use: sheep-in-hat, at: [52, 119.6, 25]}
    - {use: meadow-crown, at: [100, 112, 15]}
    - {use: sheep-dozing, at: [91, 123.6, 19]}
    - {use: meadow-crown, at: [5, 131, 15]}
    - {use: meadow-blooms, at: [16, 130, 7]}
  front:
    - {use: straw-bed, at: [17.25, 100.6, 10.6], repeat: 4, step: [20, 0]}
