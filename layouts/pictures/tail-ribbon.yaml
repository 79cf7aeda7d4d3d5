# The bow that the players win. Each plait's bow adds the pips to the knot.
- {path: M42 52 Q32 72 15 85 L29 86 L35 96 Q47 80 50 58 Z, fill: side, mirror: true}
- {path: M50 42 C40 18 19 2 9 12 C2 21 2 56 9 66 C18 76 40 62 50 50 Z, fill: side, mirror: true}
- {path: M34 34 Q26 28 19 30 Q24 37 25 43 Q20 48 18 55 Q27 56 34 52 Z, fill: side-deep, stroke: none, mirror: true, texture: true}
- {path: M11 30 Q11 21 14 17 Q19 14 26 19 Q16 19 11 30 Z, fill: paper, stroke: none, mirror: true}
- {rect: [30, 25, 40, 40], round: 12, fill: paper}
