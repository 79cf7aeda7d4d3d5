# The same parcel, edged with gold. In one ink, the edge and the crown stay light against it.
- {rect: [0.8, 0.8, 98.4, 98.4], fill: yellow, width: 1.6}
- {rect: [8, 8, 84, 84], fill: side, round: 8, width: 2, solid: true}
- {path: M-90 100 L10 0 H22 L-78 100 Z, fill: side-deep, stroke: none, repeat: 8, step: [24, 0], inside: true, texture: true}
- {use: face-elf-head, at: [50, 57, 82]}
- {path: M28 50 L20 19 L37 29 L50 11 L63 29 L80 19 L72 50 Q50 44 28 50 Z, fill: yellow}
- {path: M20 42 Q50 35 80 42 V54 H20 Z, fill: yellow, inside: true, width: 2, solid: true}
- {circle: [20, 19, 4.8], fill: red, mirror: true, width: 2}
- {circle: [50, 11.5, 4.8], fill: red, width: 2}
- {polygon: [50, 22, 55, 28.5, 50, 35, 45, 28.5], fill: red, solid: true, width: 1.6}
