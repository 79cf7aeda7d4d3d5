# He creeps up, with a hand out.
- {path: M34 70 Q30 84 19 82 M44 72 Q60 72 56 86, fill: brown, thick: 8.6}
- {use: gnome-boot, at: [13, 85, 18], rotate: 75}
- {use: gnome-boot, at: [59, 90, 18]}
- {path: M38 50 Q22 46 18 57 M58 56 Q74 60 83 49, fill: side, thick: 8}
- {path: M40 42 L62 52 Q62 68 52 78 Q34 80 25 68 Q27 50 40 42 Z, fill: side, join: true}
- {path: M22 60 Q38 73 60 69 L58 74 Q36 78 20 65 Z, fill: brown-deep, inside: true}
- {use: gnome-fist, at: [19, 62, 11], rotate: 170}
- {use: gnome-hand, at: [87, 42, 15], rotate: 30, flip: true}
- {use: gnome-grandad-chuckling, at: [54, 42, 48], rotate: -8, flip: true}
