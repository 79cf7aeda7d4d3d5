# An officer: a great star, in a frame of gold with red corners.
- {rect: [0.8, 0.8, 98.4, 98.4], fill: side, width: 1.6}
- {rect: [8, 8, 84, 84], stroke: accent, width: 4}
- {rect: [5, 5, 12, 12], fill: red, stroke: none, repeat: 4}
- {star: [50, 50, 35, 15], points: 8, fill: yellow, stroke: yellow-deep, width: 1.8}
- {circle: [50, 50, 8], fill: red, stroke: none, solid: true}
