# The rosette with its banner, and the line along which they are cut out.
- {path: M4 61 H23.3 A35.9 35.9 0 1 1 76.7 61 H96 V83 H76 L79.4 98.8 H20.6 L24 83 H4 Z, fill: paper, width: 1.6}
- {use: tail-rosette, at: [50, 50, 92]}
- {path: M7 64 H93 L89 72 L93 80 H7 L11 72 Z, fill: yellow-pale}
