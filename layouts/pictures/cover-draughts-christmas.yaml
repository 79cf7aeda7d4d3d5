# Christmas Eve, on a board laid out in the snow: a reindeer jumps an elf, while a crowned elf waits for her turn.
- {rect: [0, 0, 100, 70], fill: blue-deep, stroke: none}
- {ellipse: [47, 40, 44, 29], fill: blue, stroke: none, texture: true, inside: true}
- {path: "M4 5 h0.01 M13 19 h0.01 M24 3 h0.01 M41 2 h0.01 M62 3 h0.01 M80 2.6 h0.01 M96 7 h0.01 M88 19 h0.01 M31 19 h0.01 M69 21 h0.01 M74 18 h0.01 M3 16 h0.01 M97 20 h0.01 M24 33 h0.01 M66 28 h0.01 ", stroke: white, width: 7, texture: true, inside: true}
- {star: [9, 21, 1.6, 0.5], points: 4, fill: yellow, stroke: none, fixed: true, inside: true}
# Father Christmas is on his way.
- {use: reindeer-sleigh-afar, at: [21.4, 25, 17], rotate: -12, inside: true}
- {star: [84, 22, 1.4, 0.45], points: 4, fill: yellow, stroke: none, fixed: true, inside: true}
- {circle: [48, 33.6, 17.4], fill: yellow-pale, stroke: none, inside: true}
# Far hills, and the workshop with its lamps lit.
- {path: M0 37 Q14 32 30 39 Q50 46 66 40 Q84 32 100 37 V70 H0 Z, fill: blue-pale, stroke: none, inside: true}
- {path: M84 43 l2.2 -7 l2.2 7 Z M87.4 43 l1.8 -5 l1.8 5 Z, fill: blue-deep, stroke: none, texture: true, inside: true}
- {path: M0 42 Q20 41 44 45.6 Q70 44.6 100 41 V70 H0 Z, fill: white, stroke: none, inside: true}
- {path: M12.4 42.8 V37.6 L16.6 34.2 L20.8 37.6 V42.8 Z M18.4 36 V33.2 H19.8 V37 Z, fill: red-deep, stroke: none, inside: true}
- {path: M11.2 37.6 L16.6 33 L22 37.6 Q21.8 38.8 20.8 38.4 L16.6 35 L12.4 38.4 Q11.4 38.8 11.2 37.6 Z, fill: white, stroke: none, inside: true}
- {path: M13.6 39 h1.8 v1.8 h-1.8 Z M17 42.8 V40 a1.2 1.2 0 0 1 2.4 0 V42.8 Z M16 36.4 h1.2 v1.2 h-1.2 Z, fill: yellow, stroke: none, inside: true}
# The board.
- {path: M14.3 47.2 H85.7 L123 71.5 H-23 Z, fill: green, inside: true}
- {path: M14.7 48 H85.3 L119.8 71.5 H-19.8 Z, fill: light, inside: true}
- {path: M24.8 48 L34.9 48 L33.4 50.4 L22.3 50.4 Z M45 48 L55 48 L55.5 50.4 L44.5 50.4 Z M65.1 48 L75.2 48 L77.7 50.4 L66.6 50.4 Z, fill: dark, stroke: none, inside: true}
- {path: M11.2 50.4 L22.3 50.4 L19.1 53.4 L6.8 53.4 Z M33.4 50.4 L44.5 50.4 L43.8 53.4 L31.5 53.4 Z M55.5 50.4 L66.6 50.4 L68.5 53.4 L56.2 53.4 Z M77.7 50.4 L88.8 50.4 L93.2 53.4 L80.9 53.4 Z, fill: dark, stroke: none, inside: true}
- {path: M19.1 53.4 L31.5 53.4 L29 57.4 L14.9 57.4 Z M43.8 53.4 L56.2 53.4 L57 57.4 L43 57.4 Z M68.5 53.4 L80.9 53.4 L85.1 57.4 L71 57.4 Z, fill: dark, stroke: none, inside: true}
- {path: M0.9 57.4 L14.9 57.4 L9.3 62.8 L-7 62.8 Z M29 57.4 L43 57.4 L41.9 62.8 L25.6 62.8 Z M57 57.4 L71 57.4 L74.4 62.8 L58.1 62.8 Z M85.1 57.4 L99.1 57.4 L107 62.8 L90.7 62.8 Z, fill: dark, stroke: none, inside: true}
- {path: M9.3 62.8 L25.6 62.8 L20.1 71.5 L0.1 71.5 Z M41.9 62.8 L58.1 62.8 L60 71.5 L40 71.5 Z M74.4 62.8 L90.7 62.8 L99.9 71.5 L79.9 71.5 Z, fill: dark, stroke: none, inside: true}
- {use: reindeer-wood-fir, at: [1, 33, 40], inside: true}
- {use: reindeer-wood-fir, at: [99, 32, 40], inside: true}
# The players.
- {ellipse: [50, 68, 9.4, 1.6], fill: dark-deep, stroke: none, texture: true, inside: true}
- {use: elf-ducking, at: [50, 56, 25], inside: true}
- {ellipse: [73, 60.4, 6, 1.2], fill: dark-deep, stroke: none, texture: true, inside: true}
- {use: elf-crowned, at: [74.4, 44.6, 33], inside: true}
- {use: reindeer-leaping, at: [40.4, 36.1, 39.8], rotate: -4, inside: true}
# Two pieces stand in the drifts.
- {use: face-reindeer, at: [7.8, 60.4, 11.6], rotate: -12, fill: white, inside: true}
- {use: face-elf-king, at: [92.2, 60.4, 11.6], rotate: 12, fill: green, fixed: true, inside: true}
- {path: M-1 64.6 Q3 64.6 5 66.6 Q10 66.4 13 64.6 Q20 64 24 71 H-1 Z, fill: white, mirror: true, inside: true}
- {path: M-1 68.6 Q9 67.6 16 71 H-1 Z, fill: blue-pale, stroke: none, mirror: true, inside: true}
