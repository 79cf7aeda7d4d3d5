side: green
shapes:
  - {path: M45 98 V80 H55 V98 Z, fill: brown}
  - {path: M50 36 Q62 68 86 82 Q76 88 68 84 Q60 92 50 86 Q40 92 32 84 Q24 88 14 82 Q38 68 50 36 Z, fill: side}
  - {path: M52 36 Q56 66 54 92 H90 V36 Z, fill: side-deep, stroke: none, inside: true}
  - {path: M50 16 Q60 46 78 58 Q70 64 63 60 Q57 67 50 62 Q43 67 37 60 Q30 64 22 58 Q40 46 50 16 Z, fill: side}
  - {path: M51 16 Q55 44 54 68 H90 V16 Z, fill: side-deep, stroke: none, inside: true}
  - {path: M50 2 Q57 24 69 34 Q62 40 56 36 Q50 42 44 36 Q38 40 31 34 Q43 24 50 2 Z, fill: side}
  - {path: M50 2 Q54 22 53 42 H90 V2 Z, fill: side-deep, stroke: none, inside: true}
