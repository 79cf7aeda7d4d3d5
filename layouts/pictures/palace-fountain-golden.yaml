# A golden lotus that pours into two basins.
- {path: M4 77 Q4 91 22 96 Q50 101 78 96 Q96 91 96 77 Z, fill: white, width: 1.8}
- {path: M17 88 l3 -3 l3 4 l-3 4 Z M32 91 l3 -3 l3 4 l-3 3 Z M47 92 l3 -3 l3 3 l-3 4 Z, fill: pink-deep, stroke: none, mirror: true, texture: true}
- {ellipse: [50, 76, 46, 10], fill: accent, width: 1.8}
- {ellipse: [50, 76, 40, 6.6], fill: blue, stroke: none}
- {path: M39 78 Q47 72 45 60 H55 Q53 72 61 78 Q50 82 39 78 Z M47 50 V36 H53 V50 Z, fill: white, width: 1.8}
- {path: M22 48 Q26 65 50 65 Q74 65 78 48 Z, fill: accent, width: 1.8}
- {path: M34 50 Q36 60 43 64 M50 52 V65 M66 50 Q64 60 57 64, stroke: brown, width: 1.6}
- {ellipse: [50, 48, 28, 4.6], fill: blue, width: 1.8}
- {path: M50 28 C48 -2 20 0 8 40 C22 14 40 8 50 28 Z M49 28 C38 14 28 26 28 47 H33 C32 30 40 24 49 28 Z M25 46 C14 48 11 62 11 76 H19 C17 62 19 52 25 46 Z,
    fill: blue-pale, stroke: none, mirror: true}
- {path: M50 1 Q55 9 50 20 Q45 9 50 1 Z M6 44 q4 6 0 8 q-4 -2 0 -8 Z M94 44 q4 6 0 8 q-4 -2 0 -8 Z, fill: white, stroke: none}
- {path: M47 48 V40 Q37 39 36 28 Q42 28 45 32 Q45 24 50 20 Q55 24 55 32 Q58 28 64 28 Q63 39 53 40 V48 Z, fill: accent, width: 1.8}
