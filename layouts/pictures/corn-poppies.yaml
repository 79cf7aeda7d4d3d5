# Poppies among the corn.
- {path: M48 96 Q48 71 44 46 M38 11 L36 1 M34 16 L28 7 M44 15 L46 4 M54 96 Q60 76 68 60 M84 28 L88 19 M77 30 L78 19 M86 34 L94 27, stroke: brown-deep}
- {path: M44 46 Q33 45 34 35 Q30 31 33 24 Q31 16 37 9 Q46 13 47 21 Q52 27 50 32 Q54 41 44 46 Z M68 60 Q59 52 67 45 Q66 40 72 35 Q75 28 85 26 Q89 35 85 41 Q85 50 81 52 Q79 62 68 60 Z, fill: yellow-pale, stroke: brown-deep}
- {path: M34 35 L43 39 L50 32 M33 24 L41 29 L47 21 M43 39 L39 18 M67 45 L71 54 L81 52 M72 35 L75 45 L85 41 M71 54 L80 35, stroke: brown, texture: true}
- {path: M44 96 Q38 76 24 64 M56 96 Q62 86 70 80, stroke: green-deep, width: 4}
- {path: M22 50 a8 8 0 0 1 12 9 a8 8 0 0 1 -8 13 a8 8 0 0 1 -14 -8 a8 8 0 0 1 10 -14 Z M70 68 a6 6 0 0 1 10 7 a6 6 0 0 1 -6 11 a6 6 0 0 1 -11 -7 a6 6 0 0 1 7 -11 Z, fill: red}
- {circle: [23, 61, 3], fill: ink, stroke: none, repeat: 2, step: [48.6, 16]}
