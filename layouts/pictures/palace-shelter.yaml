side: pink-deep
shapes:
  - {rect: [0, 0, 100, 100], fill: grey, stroke: none}
  - {path: M8 94 V42 Q4 24 20 21 Q22 8 38 10 Q46 8 50 3 Q54 8 62 10 Q78 8 80 21 Q96 24 92 42 V94 Z, fill: grey-pale, stroke: white, width: 2}
  - {ellipse: [50, 83, 27, 6], fill: grey, stroke: none}
  - {use: palace-parasol, at: [50, 52, 88], fill: side}
