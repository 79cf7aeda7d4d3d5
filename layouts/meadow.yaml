# A meadow between the wolf's wood and the sheep's fold.
extends: chequer-8-named
scene:
  theme: garden
  # With cells of 27 mm, it fills two sheets of A4, which meet in the middle of the meadow.
  size: [104.5, 134.2]
  cells: [12.25, 25.6, 80, 80]
  title: [52.25, 5.8, 52, 7.6]
  tiles: [dark]
  draws: [tiles]
  in-rules: true
  back:
    # The wood, and the track by which the wolf leaves it.
    - {rect: [-9, -9, 130, 40], fill: blue-pale, stroke: none}
    - {use: cloud, at: [79, 4, 7]}
    - {path: M-9 12 Q8 0 26 12 Q40 8 52 13 Q66 8 78 12 Q96 1 114 11 V40 H-9 Z, fill: purple-pale}
    - {path: M-9 21 Q20 15 52 20 Q84 15 114 21 V140 H-9 Z, fill: green-pale}
    - {path: M-9 24 Q10 22 22 26 Q52 28.4 82 25.4 Q96 22 114 24 V56 H-9 Z, fill: green, stroke: none}
    - {use: mountain-pine, at: [4.6, 11, 18]}
    - {use: mountain-pine, at: [21, 12, 17]}
    - {use: mountain-pine, at: [87, 12, 16]}
    - {use: mountain-pine, at: [100, 10.6, 18]}
    # The owl looks out of a hole in the old oak.
    - {path: M8.4 11 Q9.4 22 6.4 26.4 Q10 25.4 12 26.6 Q14 25.4 17.8 26.4 Q14.8 22 15.8 11 Z M92.6 18 Q93 23 91.4 25 H96.6 Q95 23 95.4 18 Z, fill: brown}
    - {use: wood-thicket, at: [12, 8.6, 16], fill: orange}
    - {use: wood-thicket, at: [94, 15.4, 13], fill: yellow, flip: true}
    - {ellipse: [12.1, 19.2, 2.8, 3.5], fill: brown-deep}
    - {use: owl-watching, at: [12.1, 19.6, 5.6]}
    - {path: M9.3 21.2 Q12.1 22.6 14.9 21.2 Q14.6 23.4 12.1 23.4 Q9.6 23.4 9.3 21.2 Z, fill: brown-pale}
    - {use: mountain-pine, at: [79, 17, 12]}
    - {path: M58 22.6 L59.4 16.6 L63 13 L68.6 12.4 L73 15.6 L75.6 22.6 Z, fill: grey}
    - {path: M68.6 12 L70 17 L72.6 23 H77 V12 Z, fill: grey-deep, stroke: none, inside: true}
    - {path: M62 22.6 Q62 16.4 66 16.4 Q70 16.4 70 22.6 Z, fill: black}
    - {path: M62 22.6 Q50 21 36 22.4 Q31 24.6 40 25 Q56 24.6 64 24.8 Q70 24.4 70 22.6 Z, fill: brown-pale, stroke: none}
    - {use: wolf-tiptoeing, at: [45, 17.6, 15.4], flip: true}
    - {use: bush, at: [26, 20.6, 7]}
    - {use: mushroom, at: [31, 22.6, 3]}
    # The brook is broad, with a sandy bank. The corn grows beyond it.
    - {path: M-9 62 H114 V86 Q98 87 84 85.6 Q68 84 52 86 Q36 87.4 20 85.4 Q6 84 -9 87 Z, fill: yellow, stroke: yellow-deep}
    - {path: M-9 48 Q6 50 16 46.6 Q30 43.6 44 46 Q58 47.6 70 45 Q90 43.6 114 49 V63 Q98 61 86 64.6 Q70 67.4 54 65.6 Q40 64 28 66 Q10 68 -9 64 Z, fill: brown-pale, stroke: none}
    - {path: M-9 50 Q6 52 16 48.2 Q30 45 44 47.4 Q58 49 70 46.4 Q90 45 114 51 V61 Q98 59 86 63 Q70 66 54 64.2 Q40 62.6 28 64.6 Q10 66.4 -9 62 Z, fill: blue}
    - {path: M54 51.4 q1 .8 2 0 t2 0 M56 53.4 q1 .8 2 0 M45 61.4 q1 .8 2 0 t2 0 M94 57.6 q1 .8 2 0 t2 0 M98 54 q1 .8 2 0 t2 0 M85 60.4 q1 .8 2 0 M3 62 q1 .8 2 0 t2 0, stroke: paper}
    # The pen, with its own grass.
    - {rect: [3, 100, 98.5, 30], round: 2, fill: green, stroke: none}
    # The trees of the wood crowd up to its trails.
    - {use: mountain-pine, at: [3.6, 28.6, 12]}
    - {path: M18.4 31 L18 35 H20 L19.6 31 Z, fill: brown}
    - {use: wood-thicket, at: [19, 30.2, 6.4], fill: yellow}
    - {use: mountain-pine, at: [10.6, 32.6, 11]}
    - {use: mountain-pine, at: [101, 28, 12]}
    - {use: mountain-pine, at: [95.6, 33, 11]}
    - {path: M34.2 30 V33.6 H35.2 V30 Z M39.6 30 V33.4 H40.6 V30 Z, fill: brown, repeat: 3, step: [20, 0]}
    - {use: wood-thicket, at: [35.2, 29, 6.6], fill: green-deep, repeat: 3, step: [20, 0]}
    - {use: wood-thicket, at: [39.4, 29.4, 6], fill: yellow, repeat: 2, step: [40, 0]}
    - {use: wood-thicket, at: [59.4, 29.4, 6], fill: orange}
    - {use: mountain-pine, at: [37.25, 31, 7.6], repeat: 3, step: [20, 0]}
    - {use: wood-thicket, at: [27.25, 39, 8], fill: green-deep, repeat: 4, step: [20, 0]}
    - {path: M4.6 42 L4 48 H7 L6.4 42 Z M97 42 L96.6 47 H99.4 L99 42 Z M44.6 41 V44.6 H45.8 V41 Z M64.6 41 V44.4 H65.8 V41 Z, fill: brown}
    - {use: wood-thicket, at: [5.6, 40.4, 10], fill: orange}
    - {use: wood-thicket, at: [98, 40.6, 9], fill: orange, flip: true}
    - {use: wood-thicket, at: [45.2, 40.4, 5.6], fill: orange}
    - {use: wood-thicket, at: [65.2, 40.4, 5.6], fill: yellow}
    - {use: mountain-pine, at: [49.4, 41, 7.4], repeat: 3, step: [20, 0]}
    - {use: mountain-pine, at: [85.4, 41.4, 6.4]}
    - {use: squirrel-hopping, at: [26.6, 41.8, 5.6], fill: orange}
    - {use: mushroom, at: [30.6, 42.4, 2.8]}
    - {use: mushroom, at: [10.4, 45.6, 3.2]}
    # No two neighbouring stands of corn are alike.
    - {use: corn-ears, at: [17.25, 70.8, 8.8], repeat: 2, step: [50, 10]}
    - {use: corn-poppies, at: [37.25, 70.8, 8.8], repeat: 2, step: [49.4, 10]}
    - {use: corn-sheaf, at: [57.25, 70.8, 8.8], repeat: 2, step: [-30, 10]}
    - {use: corn-poppies, at: [77.25, 70.8, 8.8], flip: true, repeat: 2, step: [-70.6, 10]}
    - {use: corn-ears, at: [46.4, 80.4, 8.4], flip: true}
    # Trails lead through the wood, the corn and the pasture.
    - path: >-
        M17.25 40.6 L27.25 30.6 L37.25 40.6 L47.25 30.6 L57.25 40.6 L67.25 30.6 L77.25 40.6 L87.25 30.6
        M17.25 40.6 L27.25 50.6 L37.25 40.6 L47.25 50.6 L57.25 40.6 L67.25 50.6 L77.25 40.6 L87.25 50.6
      fill: brown
      stroke: brown-deep
      thick: 1.8
    - path: >-
        M17.25 60.6 L27.25 70.6 L37.25 60.6 L47.25 70.6 L57.25 60.6 L67.25 70.6 L77.25 60.6 L87.25 70.6
        M17.25 80.6 L27.25 70.6 L37.25 80.6 L47.25 70.6 L57.25 80.6 L67.25 70.6 L77.25 80.6 L87.25 70.6
        M17.25 80.6 L27.25 90.6 L37.25 80.6 L47.25 90.6 L57.25 80.6 L67.25 90.6 L77.25 80.6 L87.25 90.6
        M17.25 100.6 L27.25 90.6 L37.25 100.6 L47.25 90.6 L57.25 100.6 L67.25 90.6 L77.25 100.6 L87.25 90.6
      fill: brown
      stroke: brown-deep
      thick: 1.8
    - {path: M22.2 49.6 q-.3 1.8 .3 3.4 M32.4 49.2 q.4 1.8 -.2 3.4 M25.6 55.7 q1.7 .4 3.4 0 M12.2 59.6 q-.3 1.8 .3 3.4 M22.4 59.4 q.4 1.8 -.2 3.4, stroke: paper, repeat: 4, step: [20, 0], texture: true}
    # Planks lead from stone to stone.
    - {use: plank-bridge, at: [22.25, 55.6, 7], rotate: -45, repeat: 4, step: [20, 0]}
    - {use: plank-bridge, at: [32.25, 55.6, 7], rotate: 45, repeat: 3, step: [20, 0]}
    - {use: meadow-stump, at: [27.25, 30.6, 9.4], repeat: 4, step: [20, 0]}
    - {use: meadow-stump, at: [17.25, 40.6, 9.4], repeat: 4, step: [20, 0], flip: true}
    - {use: meadow-stone, at: [27.25, 50.6, 9.6], repeat: 2, step: [40, 0]}
    - {use: meadow-stone, at: [47.25, 50.6, 9.6], repeat: 2, step: [40, 0], flip: true}
    - {use: meadow-stone, at: [17.25, 60.6, 9.6], repeat: 2, step: [40, 0], flip: true}
    - {use: meadow-stone, at: [37.25, 60.6, 9.6], repeat: 2, step: [40, 0]}
    - {use: meadow-mown, at: [27.25, 70.6, 10], repeat: 4, step: [20, 0]}
    - {use: meadow-mown, at: [17.25, 80.6, 10], repeat: 4, step: [20, 0], flip: true}
    - {use: meadow-clover, at: [27.25, 90.6, 9.6], repeat: 4, step: [20, 0]}
    # A goose leads her young up the brook.
    - {use: goose-swimming, at: [6.6, 55.6, 8]}
    - {use: goose-swimming, at: [17.6, 50.6, 4.4], fill: yellow}
    - {use: goose-swimming, at: [37.25, 50.6, 4.4], fill: yellow}
    - {use: fish, at: [27.25, 60.6, 3.8]}
    - {ellipse: [67.25, 62.2, 3.2, 1.3], fill: green-deep}
    - {use: frog, at: [67.25, 60.2, 4.2]}
    - {use: water-lily, at: [77.25, 50.6, 4.6]}
    - {use: reeds, at: [101.6, 52, 5]}
    - {use: reeds, at: [91, 60, 6]}
    - {use: scarecrow, at: [6.6, 72, 9]}
    - {use: tractor-red, at: [98.4, 71.8, 8], flip: true}
    - {use: corn-sheaf, at: [97.6, 80.8, 8.8]}
    - {use: sparrow, at: [49.6, 83, 4.4]}
    # The pasture.
    - {use: tree, at: [98, 92, 11]}
    - {path: M95.6 90.8 h.1 M98.6 88.6 h.1 M100.2 92 h.1, fill: red, thick: 1.1}
    - {use: rabbit-sitting, at: [7, 92, 7.6]}
    - {use: daisies, at: [77.25, 91.6, 5]}
    - {use: butterfly, at: [37.25, 90.6, 4]}
    - {use: hedgehog-walking, at: [57.25, 91, 5.4]}
    # The fence has four gaps, each with a bed of straw. Pennants on its rails mark the wolf's finishing line.
    - {path: M3 99.4 H11.6 M3 102.4 H11.6 M91.6 99.4 H101.5 M91.6 102.4 H101.5, fill: brown, thick: 0.9}
    - {path: M23 99.4 H31.6 M23 102.4 H31.6, fill: brown, thick: 0.9, repeat: 4, step: [20, 0]}
    - {path: M3.9 99 h2.3 l-1.15 2.8 Z M8.4 99 h2.3 l-1.15 2.8 Z, fill: red, solid: true, repeat: 5, step: [20, 0]}
    - {path: M6.2 99 h2.2 l-1.1 2.8 Z, fill: white, repeat: 5, step: [20, 0]}
    - {path: M93.2 99 h2.3 l-1.15 2.8 Z M97.7 99 h2.3 l-1.15 2.8 Z, fill: red, solid: true}
    - {path: M95.5 99 h2.2 l-1.1 2.8 Z, fill: white}
    - {path: M3 100 V128 M101.5 100 V128, fill: brown, thick: 0.9}
    - {rect: [2.2, 97.8, 1.6, 6], round: 0.7, fill: brown, repeat: 4, step: [0, 7]}
    - {rect: [100.7, 97.8, 1.6, 6], round: 0.7, fill: brown, repeat: 4, step: [0, 7]}
    - {rect: [10.8, 97.8, 1.6, 6], round: 0.7, fill: brown, repeat: 5, step: [20, 0]}
    - {rect: [22.1, 97.8, 1.6, 6], round: 0.7, fill: brown, repeat: 4, step: [20, 0]}
    - {ellipse: [17, 124, 12.6, 3.4], fill: yellow-pale, stroke: none}
    - {use: farm, at: [16.4, 116, 21]}
    # The flock has seen him: one gapes, one teases, a lamb plays on and another sleeps.
    - {path: M30.4 123.6 a5.4 1 0 1 0 10.8 0 a5.4 1 0 1 0 -10.8 0 M43 123 a4.6 .8 0 1 0 9.2 0 a4.6 .8 0 1 0 -9.2 0 M56 121.4 a5.4 1 0 1 0 10.8 0 a5.4 1 0 1 0 -10.8 0, fill: green-deep, stroke: none, texture: true}
    - {use: sheep-gaping, at: [35.4, 116, 16], rotate: -5}
    - {use: sheep-skipping, at: [47.6, 115, 13], rotate: -10}
    - {use: sheep-teasing, at: [62, 114, 15.6], rotate: 8}
    - {use: sheep-dozing, at: [76.6, 117.4, 15]}
    - {use: shepherd-watching, at: [91.4, 116, 17]}
    - {path: M3 127.6 H101.5 M3 130.2 H101.5, fill: brown, thick: 0.9}
    - {rect: [2.2, 125.8, 1.6, 6], round: 0.7, fill: brown, repeat: 15, step: [7.035, 0]}
  front:
    - {use: straw-bed, at: [17.25, 100.6, 10.6], repeat: 4, step: [20, 0]}
