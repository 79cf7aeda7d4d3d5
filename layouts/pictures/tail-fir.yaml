# A fir in the distance, with its shadow.
- {ellipse: [50, 95, 28, 4], fill: green, stroke: none, texture: true}
- {rect: [45, 78, 10, 18], fill: brown, stroke: none}
- {path: M50 2 L68 32 H60 L76 57 H66 L84 82 H16 L34 57 H24 L40 32 H32 Z, fill: green, stroke: none}
- {path: M50 0 L56 84 H90 V0 Z, fill: green-deep, stroke: none, inside: true, texture: true}
