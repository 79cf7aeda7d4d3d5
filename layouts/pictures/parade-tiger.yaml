side: yellow
shapes:
  - {path: M19 99 Q17 66 50 64 Q83 66 81 99 Z, fill: side}
  - {path: M38 70 L50 94 L62 70 Z, fill: white}
  - {circle: [23, 23, 10], fill: orange, mirror: true}
  - {circle: [24, 24, 4.5], fill: ink, stroke: none, mirror: true}
  - {path: M50 16 Q82 16 84 46 L89 56 L82 58 Q74 78 50 78 Q26 78 18 58 L11 56 L16 46 Q18 16 50 16 Z, fill: orange}
  - {path: M14 60 Q30 62 40 52 H60 Q70 62 86 60 V82 H14 Z, fill: white, stroke: none, inside: true}
  - {path: M14 35 L28 40 L14 43 Z M12 48 L28 50 L14 55 Z, fill: ink, stroke: none, inside: true, mirror: true}
  - {path: M27 26 Q25 7 50 7 Q75 7 73 26 Q60 32 50 27 Q40 32 27 26 Z, fill: side}
  - {path: M50 27 Q58 14 68 13 M50 27 Q42 14 32 13, width: 1.6}
  - {path: M50 0 Q60 11 50 25 Q40 11 50 0 Z, fill: white, width: 2}
  - {ellipse: [37, 44, 4, 5], fill: ink, stroke: none, mirror: true}
  - {path: M38.2 42 h.1 M64.2 42 h.1, stroke: paper, width: 2.8}
  - {path: M42 64 Q50 80 58 64 L50 61 Z, fill: pink-deep, width: 2}
  - {path: M50 57 Q48 68 36 61, width: 2.4, mirror: true}
  - {path: M43 52 Q50 49 57 52 L50 59 Z, fill: ink}
