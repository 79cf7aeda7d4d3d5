side: blue
shapes:
  - {path: M26 96 Q8 86 14 70 Q6 54 16 43 Q9 20 32 17 Q36 0 50 1 Q64 0 68 17 Q91 20 84 43 Q94 54 86 70 Q92 86 74 96 Z, fill: green}
  - {path: M50 12 h.1 M27 30 h.1 M73 30 h.1 M21 55 h.1 M79 55 h.1 M23 78 h.1 M77 78 h.1, fill: accent, thick: 13, stroke: none}
  - {path: M50 12 h.1 M27 30 h.1 M73 30 h.1 M21 55 h.1 M79 55 h.1 M23 78 h.1 M77 78 h.1, fill: side, thick: 8, stroke: none}
  - {path: M50 32 V20 M45 32 L39 23 M55 32 L61 23, fill: side, thick: 3, width: 1.6}
  - {path: M39 62 Q40 74 31 82 Q25 90 27 98 H73 Q75 90 69 82 Q60 74 61 62 Z, fill: side}
  - {circle: [50, 49, 21], fill: side, join: true}
  - {path: M38 84 Q44 92 50 84 Q56 92 62 84, stroke: side-pale, width: 3}
  - {ellipse: [41, 46, 7.5, 9], fill: paper, width: 1.6, mirror: true}
  - {ellipse: [42.5, 47, 3.8, 4.8], fill: ink, stroke: none, mirror: true}
  - {path: M43.5 45 h.1 M58.5 45 h.1, stroke: paper, width: 2.6}
  - {path: M42 57 Q50 50 58 57 L50 69 Z, fill: accent, width: 2}
