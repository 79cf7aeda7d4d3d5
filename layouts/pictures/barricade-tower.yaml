side: blue
shapes:
  - {path: M84 62 L95 47, fill: accent, thick: 5}
  - {path: M72 72 Q72 56 86 56 Q100 56 100 72 Z, fill: side}
  - {path: M72 71 H100 V97 H72 Z M23 97 L25 46 H75 L77 97 Z, fill: side-pale}
  - {path: M20 68 Q50 74 76 68 V76 Q50 82 20 76 Z, fill: side, stroke: none, inside: true}
  - {path: M75 46 L77 97}
  - {path: M16 47 Q38 38 50 18 Q62 38 84 47 Q50 53 16 47 Z, fill: side}
  - {path: M50 18 Q56 38 64 52 H90 Z, fill: side-deep, stroke: none, inside: true, texture: true}
  - {path: M50 33 A6.5 6.5 0 1 0 54 43 A6 6 0 0 1 50 33 Z, fill: yellow, width: 1.8}
  - {star: [34, 44, 3.4, 1.5], fill: yellow, stroke: none, mirror: true}
