# The rosette, and the line along which it is cut out.
- {path: M27.9 65.3 A35.9 35.9 0 1 1 72.1 65.3 L79.4 98.8 H20.6 Z, fill: paper, width: 1.6}
- {use: tail-rosette, at: [50, 50, 92]}
