side: blue
shapes:
  - {use: sheep-halting, at: [50, 54, 92]}
  - {path: M24 19 C32 9 68 9 76 19 C68 24 62 20 50 20 C38 20 32 24 24 19 Z, fill: yellow}
  - {path: M37 15 C36 -2 64 -2 63 15 Q50 18 37 15 Z, fill: yellow}
  - {path: M34 10 Q50 14 66 10 V20 H34 Z, fill: red, stroke: none, inside: true}
