# The arrows round a cross of 11 by 11 cells, each 10 wide, and the fountain in its middle.
- {path: M24 38.4 l2.4 1.6 l-2.4 1.6 l.6 -1.6 Z M16 58.4 l-2.4 1.6 l2.4 1.6 l-.6 -1.6 Z, fill: ink, stroke: light, width: 2, solid: true, repeat: 4}
- {use: palace-fountain-golden, at: [50, 49.9, 10.6]}
