# It trots to the right, with its teeth shut on something.
side: green
shapes:
  - {path: M30 72 L28 85 L22 96 h5, fill: brown, thick: 5}
  - {path: M36 68 L50 79 L47 92 h5, fill: orange-pale, thick: 7}
  - {path: M-4 60 Q2 48 10 46 Q20 28 31 48 Q36 56 40 52 Q44 44 40 28 L55 30 Q60 56 48 69 Q40 80 18 78 Q-4 78 -4 60 Z, fill: orange-pale, join: true}
  - {path: M8 48 Q20 25 33 50 L34 67 Q20 72 8 67 Z, fill: side}
  - {path: M6 64 Q20 69 36 63, fill: accent, thick: 3, inside: true}
  - {path: M41.5 48 Q48 54 55.5 49, fill: side, thick: 3}
  - {circle: [50, 56, 2.8], fill: accent}
  - {path: M38 20 Q30 13 27 18 Q30 26 38 26 Z, fill: brown}
  - {path: M36 24 Q36 12 48 12 Q57 12 60 20 Q73 20 73 29 Q73 34 68 35 Q67 41 58 40 Q36 40 36 24 Z, fill: orange-pale}
  - {path: M52 31 Q58 35 70 33.5 Q64 39 57 37 Q53 35 52 31 Z, fill: white}
  - {path: M58 33.6 V37 M63 34.2 V37.2 M50 32 Q51 30 53 29.6 M66 25 q2 0 3 2}
  - {path: M35 18 Q31 4 46 3 Q59 2 58 14 Q46 12 35 18 Z, fill: side}
  - {path: M36 12 Q44 6 50 12}
  - {path: M47 -5 Q55 2 51 12 Q44 4 47 -5 Z, fill: accent}
  - {ellipse: [50, 22, 4, 4.8], fill: paper}
  - {circle: [51.4, 22.6, 2.3], fill: ink, stroke: none}
  - {path: M45.6 21 Q50 15 54.4 21.6 Z, fill: brown}
