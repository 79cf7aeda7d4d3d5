# What the pieces show.
- {rect: [0, 0, 100, 100], fill: blue-pale, round: 12, stroke: none}
- {path: M0 62 Q50 54 100 62 V100 H0 Z, fill: green-pale, stroke: none, inside: true}
- {use: barricade, at: [50, 50, 90]}
