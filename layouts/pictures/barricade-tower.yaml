side: blue
shapes:
  - {path: M86 62 L94 49 L99 52 L90 65 Z, fill: accent}
  - {path: M74 71 Q74 57 87 57 Q100 57 100 71 Z, fill: side}
  - {path: M74 71 H100 V97 H74 Z, fill: side-pale}
  - {path: M25 97 L25 46 H75 L75 97 Z, fill: side-pale}
  - {path: M20 68 Q50 74 80 68 V76 Q50 82 20 76 Z, fill: side, stroke: none, inside: true}
  - {path: M16 47 Q38 38 50 18 Q62 38 84 47 Q50 53 16 47 Z, fill: side}
  - {path: M50 18 Q56 38 64 52 H90 Z, fill: side-deep, stroke: none, inside: true, texture: true}
  - {path: M50 33 A6.5 6.5 0 1 0 54 43 A6 6 0 0 1 50 33 Z, fill: yellow, width: 1.8}
  - {star: [34, 44, 3.4, 1.5], fill: yellow, stroke: none, mirror: true}
