side: blue
shapes:
  - {path: M76 33 C95 18 100 50 83 66, fill: side, thick: 4}
  - {path: M31 72 C11 72 15 50 3 40 Q9 36 15 38 C21 44 21 52 31 50 Z, fill: side}
  - {circle: [56, 13.4, 3], fill: white}
  - {path: M42 23 C45 12 67 12 70 23 Z, fill: side}
  - {path: M42 24 C19 32 19 72 35 83 H79 C88 72 92 34 70 24 Z, fill: side}
  - {path: M19 64 Q59 84 99 64 V86 H19 Z, fill: side-deep, stroke: none, inside: true, texture: true}
  - {path: M30 43 h0.1 M29 54 h0.1 M36 33 h0.1, stroke: white, width: 14}
  - {rect: [39, 21, 34, 4], round: 2, fill: white}
