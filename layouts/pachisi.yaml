style: track
cross: {arms: [A, B, C, D], length: 4}
tags:
  grey: 4 9 14 19 24 29 34 39
scenery: [crown]
