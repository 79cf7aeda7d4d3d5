# The hat of the pieces, with its pale band.
- {path: M16 82 C28 56 36 22 54 6 Q60 2 60 10 C62 36 74 60 84 82 Z, fill: side}
- {path: M58 4 Q52 46 66 90 H92 V4 Z, fill: side-deep, stroke: none, inside: true, texture: true}
- {path: M14 77 Q50 89 86 77 Q91 82 88 88 Q50 102 12 88 Q9 82 14 77 Z, fill: side-pale}
