# A bow as it is cut out, for the cover and the rules.
- {rect: [0, 0, 100, 100], round: 3, fill: pink-pale}
- {circle: [50, 50, 48], fill: pink, stroke: none}
- {circle: [50, 50, 40], fill: pink-pale, stroke: none}
- {use: tail-ribbon, at: [50, 50, 82]}
