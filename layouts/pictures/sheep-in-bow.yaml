side: blue
shapes:
  - {path: M30 60 Q17 62 25 72, fill: black, thick: 5, mirror: true}
  - {use: sheep-stout, fill: side}
  - {path: M35.6 32.6 q4 -6 8 0 M50.4 32.6 q4 -6 8 0, width: 3}
  - {path: M39.6 44 Q47 46.4 54.4 43.6 Q52 52 47 52 Q42 52 39.6 44 Z, fill: red, width: 1.2}
  - {path: M50 10 Q40 -1 33 3 Q30 11 34 18 Q42 19 50 10 Z, fill: pink-deep, mirror: true}
  - {circle: [50, 10, 4], fill: pink}
