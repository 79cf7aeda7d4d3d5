# A tile of shell, inlaid with lapis. Gold and red are kept for the officers.
- {rect: [0.8, 0.8, 98.4, 98.4], fill: side, width: 1.6} # It fills the square that is sliced from the strip.
- {polygon: [15, 15, 22, 6, 29, 15, 36, 6, 43, 15, 50, 6, 57, 15, 64, 6, 71, 15, 78, 6, 85, 15], fill: blue, stroke: none, repeat: 4}
- {rect: [15, 15, 70, 70], fill: blue-pale, stroke: blue-deep, width: 2}
- {circle: [50, 50, 32], fill: side, stroke: blue-deep, width: 2}
- {circle: [50, 28, 5], fill: blue, stroke: none, repeat: 8}
- {circle: [50, 50, 10], fill: blue, width: 1.2}
