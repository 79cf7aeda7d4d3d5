side: orange
shapes:
  - {ellipse: [53, 80, 40, 18], fill: green-deep, stroke: none, texture: true}
  - {path: M32 66 Q32 82 27 90 Q50 99 73 90 Q68 82 68 66 Z, fill: light}
  - {path: M3 48 C3 -8 97 -8 97 48 C97 88 3 88 3 48 Z, fill: side}
  - {path: M0 50 Q30 78 70 66 Q92 58 94 30 H100 V90 H0 Z, fill: side-deep, stroke: none, inside: true, texture: true}
  - {ellipse: [50, 38, 14, 11], fill: light, stroke: none}
  - {path: M14 42 a7 6 0 1 0 14 0 a7 6 0 1 0 -14 0 Z M28 19 a6 4.6 0 1 0 12 0 a6 4.6 0 1 0 -12 0 Z M62 20 a6 4.6 0 1 0 12 0 a6 4.6 0 1 0 -12 0 Z M71 46 a7 6 0 1 0 14 0 a7 6 0 1 0 -14 0 Z M38 61 a6 4 0 1 0 12 0 a6 4 0 1 0 -12 0 Z, fill: light, stroke: none}
