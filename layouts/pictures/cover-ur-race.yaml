# The queen lands on the king's piece, and sends it back.
- {use: ur-court, at: [50, 50, 100]}
- {use: ur-tile-shale, at: [31.9, 55.5, 6.6]}
- {use: ur-tile-shell, at: [30.5, 59.2, 7]}
- {use: ur-tile-shale, at: [53.9, 59.2, 7.4]}
- {use: ur-tile-shell, at: [79.5, 63.2, 7.8]}
- {use: ur-tile-shell, at: [37.4, 63.2, 7.8]}
- {use: ur-tile-shale, at: [75.4, 55.5, 6.6]}
# The four dice.
- {use: pyramid-marked, at: [4.8, 60.6, 5.4], repeat: 2, step: [6, 4.4]}
- {use: pyramid-plain, at: [10.4, 59.6, 5.4], repeat: 2, step: [-5.6, 6.2]}
