side: red
shapes:
  - {path: M19 99 Q17 64 50 62 Q83 64 81 99 Z, fill: side}
  - {path: M34 28 C12 10 6 36 13 54 Q19 72 34 62 Z, fill: grey, mirror: true}
  - {path: M30 34 C16 22 14 40 18 51 Q22 62 30 57 Z, fill: pink, stroke: none, mirror: true}
  - {ellipse: [50, 45, 27, 27], fill: grey}
  - {path: M35 59 Q27 66 29 75 Q38 73 42 64 Z, fill: white, width: 2, mirror: true}
  - {path: M41 55 C39 78 46 92 60 91 Q74 89 73 78 Q68 74 64 78 Q62 82 59 78 Q56 72 59 55, fill: grey}
  - {path: M46 61 Q50 63 54 61 M46 69 Q50 71 53 69, width: 1.8}
  - {ellipse: [38, 45, 7, 8], fill: paper, stroke: none, mirror: true}
  - {path: M28 29 Q30 10 50 10 Q70 10 72 29 Q58 27 50 37 Q42 27 28 29 Z, fill: side}
  - {path: M50 0 Q60 10 50 21 Q40 10 50 0 Z, fill: accent, width: 2}
  - {ellipse: [39, 45.5, 4, 5], fill: ink, stroke: none, mirror: true}
  - {path: M40.2 43.5 h.1 M62.2 43.5 h.1, stroke: paper, width: 2.8}
