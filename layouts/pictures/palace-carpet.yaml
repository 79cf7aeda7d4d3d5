# A square of a home lane.
- {rect: [0, 0, 100, 100], fill: side, stroke: none}
- {star: [50, 50, 43, 33], points: 8, fill: side-pale, stroke: none}
