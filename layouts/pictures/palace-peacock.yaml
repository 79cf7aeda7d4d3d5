side: blue
shapes:
  - {path: M50 76 L6 70 Q-1.5 58 5.5 50 Q0 34 13 28 Q14 12 30 13 Q37 0 50 6 Q63 0 70 13 Q86 12 87 28 Q100 34 94.5 50 Q101.5 58 94 70 Z, fill: green}
  - {path: M50 72 L5 50 M50 72 L13 28 M50 72 L30 13, stroke: green-deep, width: 1.6, mirror: true}
  - {circle: [12, 61, 5.4], fill: accent, width: 1.4, mirror: true}
  - {circle: [14, 42, 6], fill: accent, width: 1.4, mirror: true}
  - {circle: [25, 25, 6], fill: accent, width: 1.4, mirror: true}
  - {circle: [40, 15, 5.4], fill: accent, width: 1.4, mirror: true}
  - {path: M12 61 h.1 M14 42 h.1 M25 25 h.1 M40 15 h.1, fill: side, thick: 5, stroke: none, mirror: true}
  - {path: M44 84 V95 M38 97 L44 94 L48 97, fill: orange, thick: 1.4, width: 1.4, mirror: true}
  - {path: M50 32 V24 M47 32 L43 26 M53 32 L57 26, fill: side, thick: 1.8, width: 1.2}
  - {path: M44 46 Q45 58 36 66 Q30 86 50 87 Q70 86 64 66 Q55 58 56 46 Z, fill: side}
  - {circle: [50, 41, 11], fill: side, join: true}
  - {path: M37 65 Q22 72 27 84 Q42 82 37 65 Z, fill: side-deep, mirror: true}
  - {path: M44 70 Q47 75 50 70 Q53 75 56 70 M47 77 Q50 82 53 77, stroke: side-pale, width: 1.6}
  - {circle: [45, 39, 3.8], fill: paper, width: 1.2, mirror: true}
  - {circle: [45.6, 39.4, 1.8], fill: ink, stroke: none, mirror: true}
  - {polygon: [46, 44, 54, 44, 50, 52], fill: orange, width: 1.4}
