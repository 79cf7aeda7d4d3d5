side: blue
shapes:
  - {use: gnome-scholar, at: [50, 66, 45]}
  - {path: M50 0 L74 42 Q50 54 26 42 Z, fill: side, stroke: none}
  - {circle: [50, 21, 3], stroke: white, width: 1.6}
  - {circle: [38.6, 37, 2.2], stroke: white, width: 1.4, mirror: true}
  - {path: M26 40 Q50 53 74 40 L77 46 Q50 60 23 46 Z, fill: side-pale, width: 0.8}
