# The queen drops her shell tile on the king's shale, and takes it prisoner.
- {use: ur-court, at: [50, 50, 100]}
# The pieces: a prisoner already taken, the shale tile in danger, and an officer.
- {use: ur-tile-shale, at: [30.5, 59.2, 7]}
- {use: ur-tile-shell, at: [30.5, 57.9, 7]}
- {use: ur-tile-shale, at: [53.9, 59.2, 7.4]}
- {use: ur-tile-officer, at: [79.5, 63.2, 7.8]}
- {use: ur-tile-shell, at: [37.4, 63.2, 7.8]}
- {use: ur-tile-shale, at: [75.4, 55.5, 6.6]}
# The die.
- {ellipse: [9, 66.4, 4, 1], fill: ink, stroke: none, texture: true}
- {path: M5.6 61.6 L7.4 59.8 H12 V64.6 L10.4 66.4 H5.6 Z, fill: white-deep}
- {rect: [5.6, 61.6, 4.8, 4.8], round: 0.5, fill: white}
- {path: M10.4 61.6 L12 59.8}
- {path: M6.8 62.8 h.01 M8 64 h.01 M9.2 65.2 h.01, width: 11}
- {path: M8.4 60.7 h.6 M11.2 62.3 v.1 M11.2 64 v.1, width: 7}
