# A nest of loose stalks, with the colour and the face of the sheep who starts on it.
- {circle: [50, 50, 42], fill: yellow-deep}
- {path: M17 24 Q41 5 77 15, fill: yellow, thick: 5, repeat: 7}
- {circle: [50, 50, 35], fill: blue}
- {circle: [50, 50, 29], fill: blue-pale, stroke: none}
- {use: sheep-head, at: [50, 50.5, 76.7]}
- {circle: [40.6, 55, 2.6], fill: ink, stroke: none, repeat: 2, step: [13, 0]}
- {path: M41 67 Q47 72 53 67}
