# A tile of shale, inlaid with shell. Gold and red are kept for the officers.
- {rect: [0.8, 0.8, 98.4, 98.4], fill: paper, width: 1.6} # It fills the square that is sliced from the strip, and shows the cuts.
- {rect: [3.6, 3.6, 92.8, 92.8], fill: side, stroke: none}
- {polygon: [15, 15, 22, 6, 29, 15, 36, 6, 43, 15, 50, 6, 57, 15, 64, 6, 71, 15, 78, 6, 85, 15], fill: paper, stroke: none, repeat: 4}
- {rect: [15, 15, 70, 70], fill: side-deep, stroke: paper, width: 1.6, solid: true}
- {circle: [50, 50, 32], stroke: paper, width: 2}
- {circle: [50, 28, 5], fill: paper, stroke: none, repeat: 8}
- {circle: [50, 50, 10], fill: paper, stroke: none}
