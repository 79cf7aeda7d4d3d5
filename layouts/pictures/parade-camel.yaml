side: green
shapes:
  - {path: M9 99 Q7 84 13 78 Q22 52 35 76 Q40 86 44 78 Q47 66 41 46 L59 48 Q70 78 62 99 Z, fill: orange-pale}
  - {path: M11 80 Q22 48 36 78 L38 94 Q24 99 10 94 Z, fill: side}
  - {path: M8 90 Q24 95 40 90, stroke: accent, width: 4, inside: true}
  - {path: M45 69 Q55 75 64 68, fill: side, thick: 4.6, width: 2}
  - {circle: [57, 79, 4.4], fill: accent, width: 2}
  - {use: palace-camel-head, at: [59, 35.4, 72], fill: side}
