# The edge of the wolf's wood, which frames the cover.
- {rect: [46, 84, 9, 14], fill: brown}
- {path: M50 46 Q66 74 82 82 Q75 87 69 84 Q63 90 56 86 Q50 90 44 86 L18 82 Z, fill: green-deep}
- {path: M50 22 Q62 50 76 60 Q70 65 65 62 Q60 68 54 64 Q48 68 44 64 L24 60 Z, fill: green-deep}
- {path: M50 2 Q57 26 68 37 Q63 42 59 39 Q55 44 50 41 L32 37 Z, fill: green-deep}
