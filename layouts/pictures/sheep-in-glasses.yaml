side: blue
shapes:
  - {path: M30 58 Q21 62 21 71 M70 58 Q79 56 81 47, fill: black, thick: 4.6}
  - {use: sheep-stout, fill: side}
  - {path: M34 47 Q50 60 66 47 M60 55 L63 72, fill: green, thick: 6}
  - {circle: [39, 31, 7.6], fill: paper, stroke: red, width: 1.8, repeat: 2, step: [15.6, 0]}
  - {ellipse: [39.6, 31.4, 2.2, 2.8], fill: ink, stroke: none, repeat: 2, step: [14.6, 0]}
  - {path: M41 44 Q47 49 53 44}
