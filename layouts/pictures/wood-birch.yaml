side: green-pale
shapes:
  - {path: M46 56 Q48 80 43 97 H56 Q52 80 55 56 Z, fill: white}
  - {path: M46 75 h4 M54 82 h-4 M45 90 h5, inside: true}
  - {fill: side, path: M50 3 Q63 3 64 16 Q75 21 71 33 Q81 43 73 52 Q74 68 59 66 Q50 73 41 66 Q25 68 27 52 Q19 42 29 33 Q25 19 37 16 Q38 3 50 3 Z}
  - {path: M64 10 Q68 34 60 42 Q58 58 42 56 Q30 60 22 50 V76 H84 V10 Z, fill: green, stroke: none, inside: true, texture: true}
  - {path: M50 68 V34 M50 56 L40 45 M50 48 L58 38, stroke: green-deep}
