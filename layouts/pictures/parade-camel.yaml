side: green
shapes:
  - {path: M11 99 Q10 66 24 64 Q34 64 40 80 H62 L66 99 Z, fill: side}
  - {path: M11 90 H40, stroke: accent, width: 5, inside: true}
  - {path: M26 25 Q14 16 10 23 Q13 35 26 36 Z, fill: brown}
  - {path: M32 56 Q40 76 34 99 H64 Q70 80 60 58 Z, fill: orange-pale}
  - {path: M37 78 Q50 86 65 78, fill: side, thick: 7, width: 2.2}
  - {circle: [52, 90, 5], fill: accent, width: 2}
  - {path: M22 40 Q22 18 45 18 Q62 18 66 36 Q88 34 89 50 Q89 58 82 60 Q80 70 64 69 Q22 70 22 40 Z, fill: orange-pale}
  - {path: M21 29 Q16 7 43 6 Q68 6 66 26 Q54 27 46 23 Q34 31 21 29 Z, fill: side}
  - {path: M46 23 Q38 12 26 15, width: 1.6}
  - {path: M46 0 Q56 10 46 22 Q36 10 46 0 Z, fill: accent, width: 2}
  - {path: M35 41 a4 5 0 1 0 8 0 a4 5 0 1 0 -8 0 M54 38 a3.6 4.8 0 1 0 7.2 0 a3.6 4.8 0 1 0 -7.2 0, fill: ink, stroke: none}
  - {path: M40.2 39.2 h.1 M58.8 36.2 h.1, stroke: paper, width: 2.8}
  - {ellipse: [35, 53, 5, 3.5], fill: pink, stroke: none}
  - {path: M48 54 Q60 65 82 60 M74 45 Q78 45 80 49 M36 38 L31 36}
