# An open window of an Advent calendar, with snow on its sill.
side: blue-pale
shapes:
  - {path: M17 86 V42 Q16 22 5 15 V91 Z, fill: green-pale, stroke: none, mirror: true, texture: true}
  - {path: M17 86 V42 A33 34 0 0 1 83 42 V86 Z, fill: side, stroke: brown-pale, width: 2.6, texture: true}
  - {path: M14 91 Q11 83 22 83 Q36 80 50 83 Q66 80 78 83 Q89 83 86 91 Q78 95 70 91 Q60 96 50 92 Q40 96 30 91 Q22 95 14 91 Z, fill: white, stroke: grey, width: 1}
