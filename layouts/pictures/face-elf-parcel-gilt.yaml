# The same parcel, edged with gold. In one ink, the edge and the crown stay light against it.
- {rect: [0.8, 0.8, 98.4, 98.4], fill: yellow, width: 1}
- {rect: [8, 8, 84, 84], fill: side, round: 8, width: 1.7, solid: true}
- {rect: [12, 12, 76, 76], fill: side, stroke: side, round: 5, width: 0.5}
- {path: M-90 100 L10 0 H22 L-78 100 Z, fill: side-deep, stroke: none, repeat: 8, step: [24, 0], inside: true, texture: true}
