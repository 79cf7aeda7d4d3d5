side: accent
shapes:
  - {path: M46 62 C42 36 16 26 7 44 C2 58 16 66 22 56 Q32 50 36 64 Z, fill: side, mirror: true}
  - {path: M44 68 Q42 78 28 80 Q38 92 47 76 Z, fill: side, mirror: true}
  - {path: M50 4 C72 28 58 46 56 64 Q60 84 50 96 Q40 84 44 64 C42 46 28 28 50 4 Z, fill: side}
  - {rect: [32, 61, 36, 9], fill: side, round: 4.5}
