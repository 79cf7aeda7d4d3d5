# A nest of loose stalks, with the face of the sheep who starts on it.
- {circle: [50, 50, 44], fill: yellow-deep}
- {circle: [50, 50, 33], fill: yellow-pale, stroke: none}
- {path: M14 26 Q36 6 72 9 M24 27 Q48 10 80 21, fill: yellow, stroke: brown-deep, thick: 3.6, solid: true, repeat: 7}
- {path: M26 10 Q52 10 70 24, fill: yellow-pale, stroke: brown-deep, thick: 3, repeat: 5}
- {path: M35 66 Q48 80 63 66, fill: blue, thick: 6}
- {use: sheep-head, at: [50, 48.5, 68]}
- {circle: [41.7, 52.5, 2.3], fill: ink, stroke: none, repeat: 2, step: [11.5, 0]}
- {path: M42 63.2 Q47.3 67.6 52.7 63.2}
