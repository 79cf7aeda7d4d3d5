# An officer: a great star, in a frame of gold with red corners.
- {rect: [0.8, 0.8, 98.4, 98.4], fill: paper, width: 1.6}
- {rect: [5, 5, 90, 90], fill: accent, width: 1.2}
- {rect: [12, 12, 76, 76], fill: side-deep, solid: true, width: 1.2}
- {rect: [5, 5, 14, 14], fill: red, width: 1.2, repeat: 4}
- {star: [50, 50, 37, 16], points: 8, fill: yellow, width: 1.8}
- {circle: [50, 50, 9], fill: red, width: 1.2, solid: true}
