# A badge that keeps its colours on any hat.
- {circle: [50, 50, 48], fill: purple-deep, solid: true}
- {path: M54 17 A33.4 33.4 0 1 0 81 63.5 A27.8 27.8 0 0 1 54 17 Z, fill: yellow-pale, stroke: none}
