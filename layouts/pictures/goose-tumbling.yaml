# The goose has slipped, and lands in the puddle with her feet in the air.
- {path: M4 86 Q2 78 14 76 L76 70 Q80 56 92 52 Q92 60 87 67 Q93 63 99 66 Q92 72 90 78 Q100 82 96 90 Q88 98 70 96 Q54 102 36 97 Q8 98 4 86 Z,
    fill: blue-pale}
- {path: M54 58 L58 38 M66 62 L78 46, fill: orange, thick: 3.6}
- {path: M58 40 L51 22 Q57 25 60 19 Q63 25 70 23 Z M77 48 L79 29 Q83 35 88 32 Q88 38 95 40 Z, fill: orange, join: true}
- {path: M34 13 L53 6 L41 20 L53 25 L34 27 Z, fill: orange}
- {path: M20 28 Q28 44 23 60 C18 84 48 92 68 82 Q80 76 86 62 Q78 66 72 61 Q56 48 39 56 Q41 40 34 26 Z, fill: white}
- {circle: [26, 19, 12.5], fill: white, join: true}
- {path: M42 64 Q30 54 20 52 Q10 50 2 42 Q0 52 7 56 L3 60 Q7 67 14 66 L13 71 Q30 82 44 74, fill: white}
- {circle: [28, 17, 5], fill: white}
- {circle: [29, 16.4, 2.2], fill: ink, stroke: none}
- {path: M18 86 Q24 78 32 84 Q40 77 49 84 Q58 76 66 82 Q74 75 82 80 Q80 92 50 93 Q26 93 18 86 Z, fill: blue-pale, stroke: none}
- {path: M18 86 Q24 78 32 84 Q40 77 49 84 Q58 76 66 82 Q74 75 82 80 M38 91 H60, stroke: blue-deep}
- {star: [7, 24, 7, 3.4], fill: yellow, repeat: 2, step: [5, -17]}
