side: pink
shapes:
  - {path: M50 92 Q46 60 26 40 M50 92 V34 M50 92 Q56 66 76 50, stroke: green-deep}
  - {path: M50 94 Q24 92 12 66 Q40 66 50 94 Q60 70 88 72 Q76 94 50 94 Z, fill: green}
  - {star: [24, 38, 17, 11], points: 6, fill: side}
  - {star: [52, 22, 18, 12], points: 6, fill: white}
  - {star: [78, 46, 16, 10], points: 6, fill: side}
  - {path: M24 38 h.1 M52 22 h.1 M78 46 h.1, fill: yellow, thick: 8, stroke: none}
