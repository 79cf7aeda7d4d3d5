# The same biscuit, edged with gold.
- {rect: [0.8, 0.8, 98.4, 98.4], fill: yellow, width: 1}
- {rect: [9, 9, 82, 82], fill: side, stroke: yellow-deep, round: 8, width: 1.7}
- {path: M32 52 Q15 48 11 35 M18 46 L9 48, fill: brown-deep, thick: 4.4, mirror: true, width: 1.7}
- {use: face-reindeer-head, at: [50, 60, 80]}
- {path: M28 50 L20 19 L37 29 L50 11 L63 29 L80 19 L72 50 Q50 44 28 50 Z, fill: yellow, solid: true, width: 1.7}
- {path: M20 42 Q50 35 80 42 V54 H20 Z, fill: blue, inside: true, width: 1.7}
- {circle: [20, 19, 4.8], fill: blue, mirror: true, width: 1.7}
- {circle: [50, 11.5, 4.8], fill: blue, width: 1.7}
- {star: [50, 29, 7.5, 3], points: 4, fill: paper, stroke: none}
