# The spotted bow that the players win.
- {path: M45 48 Q34 68 19 83 L32 83 L37 95 Q48 74 51 52 Z, fill: red, solid: true, mirror: true}
- {path: M50 44 C40 24 18 8 8 18 C1 27 1 56 9 64 C19 72 40 60 50 48 Z, fill: red, solid: true, mirror: true}
- {path: M44 42 Q35 33 26 34 Q31 39 33 44 Q28 47 25 52 Q36 53 44 48 Z, fill: red-deep, stroke: none, mirror: true}
- {path: M12 27 a4 4 0 1 0 8 0 a4 4 0 1 0 -8 0 Z M9 43 a4 4 0 1 0 8 0 a4 4 0 1 0 -8 0 Z M13 58 a3.4 3.4 0 1 0 6.8 0 a3.4 3.4 0 1 0 -6.8 0 Z M34 75 a3.2 3.2 0 1 0 6.4 0 a3.2 3.2 0 1 0 -6.4 0 Z, fill: paper, stroke: none, mirror: true}
- {rect: [40, 33, 20, 24], round: 8, fill: yellow}
