# She closes the last gap, with her arms wide.
- {path: M30 57 L13 51, fill: black, thick: 6, mirror: true}
- {use: sheep-stout, fill: blue}
- {ellipse: [39.6, 31.6, 2.6, 3.4], fill: ink, stroke: none, repeat: 2, step: [14, 0]}
- {circle: [38.8, 30.4, 0.95], fill: paper, stroke: none, repeat: 2, step: [14, 0]}
- {path: M40.6 44 Q47 46 53.4 43.6 Q52 50.6 47 50.6 Q42 50.6 40.6 44 Z, fill: red-deep}
