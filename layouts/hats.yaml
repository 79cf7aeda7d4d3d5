style: track
wheel: {spokes: [G, R, B, Y], arc: 13, spoke: 6, oval: 1.3}
tags:
  grey: 3 10 16 23 29 36 42 49 G3 R3 B3 Y3
