# A sheep who stands her ground. Each pose adds arms, eyes and a mouth.
side: blue
shapes:
  - {path: M40 82 L37 92.4 M60 82 L63 92.4, fill: black, thick: 6.6}
  - {path: M41 92.4 V98.4 H30 Q30 92.4 36 92.4 Z, fill: black, mirror: true, join: true}
  - {path: M36 42 A9 9 0 0 0 25 54 A8.6 8.6 0 0 0 24 69 A9 9 0 0 0 34 82 A9 9 0 0 0 50 85 A9 9 0 0 0 66 82 A9 9 0 0 0 76 69 A8.6 8.6 0 0 0 75 54 A9 9 0 0 0 64 42 Z, fill: white}
  - {path: M72 44 Q76 58 70 62 Q73 72 63 74 Q60 83 51 79 Q42 85 34 78 L20 80 V96 H90 V44 Z, fill: white-deep, stroke: none, inside: true}
  - {path: M31 69 q2 5 7 2.6 M54 73 q4 3 7 -1, stroke: grey}
  - {path: M34 47 Q50 63 66 47, fill: side, thick: 4.6}
  - {path: M44 67 Q45.4 65 45.4 61 Q46 56.6 50 56.6 Q54 56.6 54.6 61 Q54.6 65 56 67 Z, fill: yellow}
  - {path: M48 67 Q50 70.6 52 67 Z, fill: ink}
  - {use: sheep-head, at: [50, 26.7, 83.3]}
