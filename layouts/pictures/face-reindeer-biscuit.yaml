# A biscuit with white icing.
- {rect: [0.8, 0.8, 98.4, 98.4], fill: blue-pale, width: 1}
- {path: M10 10 q8 -11 16 0 q8 -11 16 0 q8 -11 16 0 q8 -11 16 0 q8 -11 16 0 q11 8 0 16 q11 8 0 16 q11 8 0 16 q11 8 0 16 q11 8 0 16 q-8 11 -16 0 q-8 11 -16 0 q-8 11 -16 0 q-8 11 -16 0 q-8 11 -16 0 q-11 -8 0 -16 q-11 -8 0 -16 q-11 -8 0 -16 q-11 -8 0 -16 q-11 -8 0 -16 Z, fill: side, stroke: blue, width: 1.2}
- {path: M41 39 Q28 32 26 17 M31 30 Q22 33 16 28 M34 32 Q41 24 40 14, fill: brown-deep, thick: 5, mirror: true, width: 1.7}
