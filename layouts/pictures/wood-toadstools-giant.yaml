# Toadstools as tall as trees.
- {path: M50 36 Q54 66 42 93 Q56 99 70 93 Q62 66 66 36 Z, fill: light}
- {path: M61 36 Q58 70 63 98 H74 V36 Z, fill: brown-pale, stroke: none, inside: true, texture: true}
- {path: M51 54 H65 L69 63 Q63 66 59 63 Q53 66 47 62 Z, fill: white}
- {ellipse: [57, 39, 38, 8], fill: brown-pale, rotate: 8}
- {path: M57 44 L34 38 M57 44 L44 42 M59 45 L72 47 M59 44 L84 45, stroke: brown, inside: true}
- {path: M18 33 C24 -4 94 -2 96 44 Q58 30 18 33 Z, fill: orange}
- {path: M74 6 Q86 24 76 32 Q50 26 16 29 V48 H99 V6 Z, fill: orange-deep, stroke: none, inside: true, texture: true}
- {fill: white, stroke: none, inside: true,
    path: M32 22 a6 4.4 -20 1 0 0 -.1 Z M52 12 a6 3.6 0 1 0 0 -.1 Z M58 25 a5 3.6 0 1 0 0 -.1 Z M78 26 a5 5 0 1 0 0 -.1 Z}
- {path: M19 72 Q24 84 21 95 Q28 98 35 94 Q30 84 28 70 Z, fill: light}
- {path: M4 77 C0 50 38 44 44 69 Q26 79 4 77 Z, fill: orange}
- {path: M13 68 h.1 M23 60 h.1 M32 66 h.1, stroke: white, width: 22}
