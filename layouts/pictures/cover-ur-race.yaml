# The queen lands on the king's piece, and sends it back.
- {use: ur-court, at: [50, 50, 100]}
- {use: ur-tile-shale, at: [31.9, 55.5, 6.6]}
- {use: ur-tile-shell, at: [30.5, 59.2, 7]}
- {use: ur-tile-shale, at: [53.9, 59.2, 7.4]}
- {use: ur-tile-shell, at: [79.5, 63.2, 7.8]}
- {use: ur-tile-shell, at: [37.4, 63.2, 7.8]}
- {use: ur-tile-shale, at: [75.4, 55.5, 6.6]}
# The four dice show 0 or 1.
- {rect: [3, 60, 3.6, 3.6], round: 0.6, fill: white, rotate: -10, repeat: 2, step: [4.8, -0.8]}
- {rect: [3.6, 64.8, 3.6, 3.6], round: 0.6, fill: white, rotate: 12, repeat: 2, step: [4.8, -0.8]}
- {circle: [4.8, 61.8, 0.65], fill: ink, stroke: none, repeat: 2, step: [4.8, -0.8]}
- {circle: [10.2, 65.8, 0.65], fill: ink, stroke: none}
