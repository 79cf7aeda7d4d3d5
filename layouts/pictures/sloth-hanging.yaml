# A sloth, without the branch that it hangs from.
- {path: M33 58 Q28 38 35 19 M57 56 Q50 36 55 18, fill: brown-deep, thick: 9}
- {path: M14 62 Q8 40 17 17 Q22 13 26 18 Q22 38 30 52 Q42 57 54 52 Q62 38 62 17 Q67 12 72 17 Q74 32 70 44 C84 38 98 48 97 63 C96 78 82 83 70 81
    Q60 89 42 88 L38 91 L35 87 L29 88 L27 84 Q16 77 14 62 Z, fill: brown}
- {path: M8 62 Q30 86 66 76 L72 96 H8 Z, fill: brown-deep, stroke: none, inside: true, texture: true}
- {path: M19 21 V13 M24 21 V13 M64.6 20 V12 M69.6 20 V12, stroke: paper, width: 4}
- {path: M63 62 C62 50 72 47 78 50 C86 46 94 53 93 63 C92 78 65 79 63 62 Z, fill: brown-pale, stroke: none}
- {path: M63 64 Q67 54 75 58 Q74 66 64 68 Z M93 63 Q89 53 81 58 Q83 66 92 67 Z, fill: brown-deep, stroke: none}
- {circle: [71.4, 60, 2.8], fill: paper, stroke: none, repeat: 2, step: [13.4, -0.3]}
- {circle: [71.6, 60.4, 1.7], fill: ink, stroke: none, repeat: 2, step: [13.4, -0.3]}
- {ellipse: [78, 65, 3, 2], fill: ink, stroke: none}
- {path: M72 70 Q78 75 84 69.6}
