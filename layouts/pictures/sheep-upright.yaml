side: blue
shapes:
  - {path: M30 58 Q21 56 19 47 M70 58 Q79 62 79 71, fill: black, thick: 4.6}
  - {use: sheep-stout, fill: side}
  - {ellipse: [39.6, 31, 3.3, 4.2], fill: ink, stroke: none, repeat: 2, step: [14.6, 0]}
  - {circle: [38.6, 29.4, 1.3], fill: paper, stroke: none, repeat: 2, step: [14.6, 0]}
  - {path: M39.6 44 Q47 46.4 54.4 43.6 Q52 50.6 47 50.6 Q42 50.6 39.6 44 Z, fill: red, width: 1.2}
