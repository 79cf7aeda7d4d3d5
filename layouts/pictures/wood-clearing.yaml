# A safe place in a rim of moss, as wide as three hats. Each guest shelters under its umbrella.
- {fill: green, fixed: true, path: M96.0 50.0 A14 14 0 0 1 92.2 68.4 A14 14 0 0 1 85.9 78.8 A14 14 0 0 1 68.4 92.1 A14 14 0 0 1
    54.7 95.8 A14 14 0 0 1 38.9 94.6 A14 14 0 0 1 20.1 85.0 A14 14 0 0 1 12.3 76.4 A14 14 0 0 1 4.6 57.5 A14 14 0 0 1 5.0 40.5 A14
    14 0 0 1 9.6 28.0 A14 14 0 0 1 24.5 11.7 A14 14 0 0 1 36.0 6.2 A14 14 0 0 1 53.6 4.1 A14 14 0 0 1 72.6 9.9 A14 14 0 0 1 82.0
    17.0 A14 14 0 0 1 93.5 35.1 A14 14 0 0 1 96.0 50.0 Z}
- {circle: [50, 50, 41], fill: yellow-pale, stroke: green-deep}
- {ellipse: [50, 80, 22, 4], fill: yellow, stroke: none, texture: true}
- {path: M32 80 L50 22, fill: brown, thick: 2.4}
- {path: M20 36 C30 6 78 12 78 46 Q70 38 59 42.6 Q51 34 41 39 Q32 31 20 36 Z, fill: purple-pale}
- {path: M41 39 Q43 24 51 17.4 Q60 28 59 42.6 Q51 34 41 39 Z, fill: purple}
