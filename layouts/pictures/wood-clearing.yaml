# A safe place in a rim of moss, as wide as three hats, with an umbrella planted in the ground.
- {fill: green, fixed: true, path: M96.0 50.0 A14 14 0 0 1 92.2 68.4 A14 14 0 0 1 85.9 78.8 A14 14 0 0 1 68.4 92.1 A14 14 0 0 1
    54.7 95.8 A14 14 0 0 1 38.9 94.6 A14 14 0 0 1 20.1 85.0 A14 14 0 0 1 12.3 76.4 A14 14 0 0 1 4.6 57.5 A14 14 0 0 1 5.0 40.5 A14
    14 0 0 1 9.6 28.0 A14 14 0 0 1 24.5 11.7 A14 14 0 0 1 36.0 6.2 A14 14 0 0 1 53.6 4.1 A14 14 0 0 1 72.6 9.9 A14 14 0 0 1 82.0
    17.0 A14 14 0 0 1 93.5 35.1 A14 14 0 0 1 96.0 50.0 Z}
- {circle: [50, 50, 41], fill: yellow-pale, stroke: green-deep}
- {path: M47 70 L54.6 24, fill: brown, thick: 2.4}
- {path: M30 43 C36 17 74 23 73 50 Q66 43 58 47.6 Q52 41 44.6 45.4 Q38 39 30 43 Z, fill: purple-pale}
- {path: M44.6 45.4 Q46 33 54 27.2 Q60 35 58 47.6 Q52 41 44.6 45.4 Z, fill: purple}
- {path: M38 72 l-3 -8 l6 4 l1 -8 l5 7 l4 -7 l2 8 l6 -4 l-3 8 q-9 3 -18 0 Z, fill: green, stroke: green-deep}
