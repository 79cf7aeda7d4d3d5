# A parcel in striped paper.
- {rect: [0.8, 0.8, 98.4, 98.4], fill: side, width: 1, solid: true}
- {rect: [6, 6, 88, 88], fill: side, stroke: side, width: 0.5} # Where ink is spared, a strong rim is left.
- {path: M-90 100 L10 0 H22 L-78 100 Z, fill: side-deep, stroke: none, repeat: 8, step: [24, 0], inside: true, texture: true}
- {use: face-elf-head}
- {path: M23 42 C25 18 40 6 58 7 Q74 8 84 20 L79 26 Q74 22 69 23 Q76 32 77 42 Z, fill: red, width: 1.7}
- {circle: [83, 26, 6.5], fill: yellow, width: 1.7}
- {path: M21 37 Q50 27 79 37 Q84 43 79 49 Q50 40 21 49 Q16 43 21 37 Z, fill: white, width: 1.7}
