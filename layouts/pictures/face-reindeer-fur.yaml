# Ears and head, without a face.
side: brown
shapes:
  - {path: M30 44 Q17 36 7 44 Q14 58 29 55 Z, fill: side, mirror: true, width: 1.7}
  - {path: M13 45.5 Q19 43 25 48 Q18 51 13 45.5 Z, fill: pink-pale, stroke: none, mirror: true}
  - {path: M50 28 C68 28 77 39 77 53 C77 60 82 64 82 72 C82 86 66 92 50 92 C34 92 18 86 18 72 C18 64 23 60 23 53 C23 39 32 28 50 28 Z, fill: side, width: 1.7}
