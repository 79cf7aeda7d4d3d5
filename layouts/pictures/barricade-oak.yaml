side: green
shapes:
  - {path: M40 99 Q46 84 44 60 H56 Q54 84 62 99 Z, fill: brown}
  - {path: M22 68 Q2 66 6 47 Q0 30 18 24 Q22 6 40 9 Q52 -3 66 10 Q84 8 86 27 Q100 34 94 50 Q96 68 78 68 Q66 80 52 72 Q34 80 22 68 Z, fill: side}
  - {path: M0 48 Q16 60 28 50 Q42 60 54 46 Q72 48 72 32 Q84 26 78 8 H100 V82 H0 Z, fill: side-deep, stroke: none, inside: true, texture: true}
