side: blue
shapes:
  - {path: M31 72 C11 72 15 50 3 40 Q9 36 15 38 C21 44 21 52 31 50 Z, fill: side}
  - {path: M43 22 C45 5 77 5 79 22 Z, fill: side-deep}
  - {path: M43 21 C19 32 19 72 35 83 H81 C93 72 95 32 79 21 Z, fill: side}
  - {path: M19 64 Q59 84 99 64 V86 H19 Z, fill: side-deep, stroke: none, inside: true, texture: true}
  - {path: M30 42 h0.1 M29 54 h0.1 M37 31 h0.1 M82 31 h0.1, stroke: white, width: 14}
  - {rect: [40, 19, 42, 4.6], round: 2.3, fill: white}
