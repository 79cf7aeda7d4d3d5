side: green
shapes:
  - {path: M30 97 Q42 92 40 70 H60 Q58 92 70 97 Z, fill: brown-deep}
  - {path: M14 70 Q0 68 4 54 Q-2 40 10 35 Q10 21 26 23 Q36 14 50 21 Q64 14 74 24 Q88 24 85 40 Q89 54 84 68 Z, fill: side}
  - {path: M0 46 Q10 52 16 42 Q26 44 30 34 Q44 36 50 28 Q62 38 72 32 Q78 42 90 38 V72 H0 Z, fill: side-deep, stroke: none, inside: true, texture: true}
  - {path: M13 70 V47 L49 30 L85 47 V70 Z, fill: brown-pale}
  - {path: M11 47 L49 29 L85 46, fill: brown, thick: 4}
  - {path: M45 43 V39 Q49 34 53 39 V43 Z, fill: yellow}
  - {rect: [9, 69, 77, 4], fill: brown, round: 2}
  - {path: M45 73 V96 M55 73 V96 M45 78 H55 M45 84 H55 M45 90 H55, fill: brown-pale, thick: 1.6, stroke: none}
