# A clump of broad leaves that grows from the bottom of its box.
side: green-deep
shapes:
  - {path: M50 100 Q6 96 0 56 Q40 58 50 100 Z, fill: side, mirror: true}
  - {path: M50 100 Q26 44 50 2 Q74 44 50 100 Z, fill: side}
  - {path: M50 100 Q12 70 16 22 Q52 48 50 100 Z, fill: green, mirror: true}
  - {path: M49 96 Q38 62 24 38, stroke: green-deep, mirror: true}
