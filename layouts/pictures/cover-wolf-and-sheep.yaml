# The wolf tiptoes out of the wood, from space to space, and finds four sheep with no gap between them.
- {rect: [0, 0, 100, 70], fill: blue-pale, stroke: none}
- {path: M88.6 13 a2.4 2.4 0 0 1 3 -2.6 a3.2 3.2 0 0 1 6 0.4 a2 2 0 0 1 2.6 2.2 Z M40 21.6 a2 2 0 0 1 2.6 -2 a2.8 2.8 0 0 1 5.2 0.2 a1.6 1.6 0 0 1 2.2 1.8 Z, fill: white, stroke: none, inside: true}
# Far away: the mountains, the corn and the barn.
- {path: M0 30 L14 19 L23 26 L30 21 L44 31 L52 26 L66 35 V50 H0 Z, fill: purple-pale, stroke: none, inside: true}
- {path: M40 38 Q70 24 100 28 V50 H40 Z, fill: yellow, stroke: none, inside: true}
- {path: M87 29 V23.4 L91.6 19.6 L96.2 23.4 V29 Z, fill: red, stroke: none, inside: true}
- {path: M86.4 23.8 L91.6 19.4 L96.8 23.8 M89.8 28.8 V25 H93.4 V28.8 M89.8 25 L93.4 28.8 M93.4 25 L89.8 28.8, stroke: white, width: 4, inside: true}
- {path: M0 34 Q24 31 50 37 Q76 33 100 36 V70 H0 Z, fill: green-pale, stroke: none, inside: true}
- {path: M8 38 l3.6 -12 l3.6 12 Z M13.4 38 l3 -9 l3 9 Z, fill: green-deep, stroke: none, texture: true, inside: true}
- {path: M84 35.6 H101 M84 38.4 H101, fill: brown, thick: 0.9, inside: true}
- {rect: [86, 33.4, 1.5, 7.6], fill: brown, round: 0.7, repeat: 3, step: [5.2, 0], inside: true}
- {path: M0 43 Q26 39 48 40.6 Q78 38 100 42 V70 H0 Z, fill: green, stroke: none, inside: true}
# The spaces, and the paths between them.
- {path: M4 74 L25 64 L56 43 L81 62 L104 72 M-3 51 L25 64 L44 73 L62 66 L73 44 L103 54 M81 62 L103 50, fill: brown-pale, thick: 2.8, width: 1.6, inside: true}
- {ellipse: [56, 43.8, 6.6, 2], fill: brown, repeat: 2, step: [17, 0.4], inside: true}
- {ellipse: [56, 43.1, 6.6, 1.9], fill: light, repeat: 2, step: [17, 0.4], inside: true}
- {ellipse: [25, 65.4, 11.6, 3.8], fill: brown, inside: true}
- {ellipse: [25, 64.2, 11.6, 3.7], fill: light, inside: true}
- {ellipse: [23, 64.8, 7, 1.4], fill: brown-pale, stroke: none, inside: true}
- {ellipse: [60.4, 67.4, 11, 3.4], fill: brown, inside: true}
- {ellipse: [60.4, 66.2, 11, 3.3], fill: light, inside: true}
- {ellipse: [60.4, 67, 8, 1.4], fill: brown-pale, stroke: none, inside: true}
- {ellipse: [79.4, 63.6, 8.4, 2.7], fill: brown, inside: true}
- {ellipse: [79.4, 62.6, 8.4, 2.6], fill: light, inside: true}
- {use: wolf-wood-fir, at: [0, 30, 42], inside: true}
# The players.
- {use: sheep-teasing, at: [74, 32.6, 23], rotate: 7, inside: true}
- {use: sheep-smiling, at: [56, 32.6, 22], rotate: -5, inside: true}
- {use: sheep-gaping, at: [79.4, 50.4, 27], rotate: 4, inside: true}
- {use: sheep-halting, at: [60.4, 51, 33], inside: true}
- {use: wolf-tiptoeing, at: [28.4, 42.4, 47], inside: true}
# The foreground.
- {path: M-1 71 V59 a3.4 3.4 0 0 1 5.6 2.6 a3.2 3.2 0 0 1 4.6 4 a3.4 3.4 0 0 1 4 5.4 Z, fill: green-deep, mirror: true, inside: true}
- {path: M40 57 l-0.6 -1.4 m1.2 1.4 l0.6 -1.6 M12 58 l-0.6 -1.4 m1.2 1.4 l0.6 -1.6 M91 45 l-0.6 -1.4 m1.2 1.4 l0.6 -1.6 M75 69 l-0.6 -1.4 m1.2 1.4 l0.6 -1.6, stroke: green-deep, texture: true, inside: true}
- {use: daisies, at: [43.6, 65, 8], inside: true}
- {use: daisies, at: [93, 63.6, 8], flip: true, inside: true}
- {use: mushroom, at: [9, 66, 7], inside: true}
- {use: butterfly, at: [95, 47, 5], rotate: -20, inside: true}
