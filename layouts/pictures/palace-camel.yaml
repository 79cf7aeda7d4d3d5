# It stretches for a mango.
side: green
shapes:
  - {path: M11 56 Q4 58 4.4 70, fill: brown, thick: 2}
  - {path: M27 68 L31 81 L29 94 H33 M52 68 L66 76 L62 87 H66, fill: brown, thick: 5}
  - {path: M17 64 L17 81 L11 94 H16 M47 68 L48 81 L47 94 H52, fill: orange-pale, thick: 6}
  - {path: M54 61 Q74 64 69 32, fill: orange-pale, thick: 12, join: true}
  - {path: M9 60 Q9 48 18 44 Q32 18 47 44 Q60 50 60 62 Q57 75 34 75 Q9 75 9 60 Z, fill: orange-pale, join: true}
  - {path: M17 44 Q32 16 48 44 V64 Q32 70 17 64 Z, fill: side}
  - {path: M15 61 Q32 67 50 61, fill: accent, thick: 3.4, inside: true}
  - {use: triangle, at: [32.4, 48, 15], fill: white}
  - {path: M63 47 Q70 52 77 47, fill: side, thick: 3}
  - {circle: [72, 55, 3.2], fill: accent}
  - {use: palace-camel-head, at: [74, 24, 50], fill: side, rotate: -8}
