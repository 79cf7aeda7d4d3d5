side: green-pale
shapes:
  - {path: M46 56 Q48 80 43 97 H56 Q52 80 55 56 Z, fill: white}
  - {path: M47 75 h3 M53 82 h-3 M45 90 h5}
  - {fill: side, path: M50 3 Q63 3 64 16 Q75 21 71 33 Q81 43 73 52 Q74 68 59 66 Q50 73 41 66 Q25 68 27 52 Q19 42 29 33 Q25 19 37 16 Q38 3 50 3 Z}
  - {path: M69 36 Q77 44 70 51 Q71 65 58 63 Q50 69 42 63 Q33 64 31 57 Q56 62 60 46 Q67 44 69 36 Z, fill: green, stroke: none, texture: true}
  - {path: M50 68 V34 M50 56 L40 45 M50 48 L58 38, stroke: green-deep}
