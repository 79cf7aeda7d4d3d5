# A parcel in striped paper.
- {rect: [0.8, 0.8, 98.4, 98.4], fill: side, width: 1, solid: true}
- {rect: [6, 6, 88, 88], fill: side, stroke: side, width: 0.5} # Where ink is spared, a strong rim is left.
- {path: M-90 100 L10 0 H22 L-78 100 Z, fill: side-deep, stroke: none, repeat: 8, step: [24, 0], inside: true, texture: true}
