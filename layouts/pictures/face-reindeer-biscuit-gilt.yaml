# The same biscuit, edged with gold.
- {rect: [0.8, 0.8, 98.4, 98.4], fill: yellow, width: 1}
- {rect: [9, 9, 82, 82], fill: side, stroke: yellow-deep, round: 8, width: 1.7}
- {path: M32 52 Q15 48 11 35 M18 46 L9 48, fill: brown-deep, thick: 4.4, mirror: true, width: 1.7}
