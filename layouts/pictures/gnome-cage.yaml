# Where a house keeps its prisoners: as wide as a pile of hats.
- {path: M18 86 V42 H82 V86 Z, fill: brown-pale}
- {path: M18 42 H82 V55 Q50 49 18 55 Z, fill: brown, stroke: none, inside: true, texture: true}
- {path: M50 13 a5 5 0 1 0 -.1 0 M19 42 V86 M31.4 42 V86 M43.8 42 V86 M56.2 42 V86 M68.6 42 V86 M81 42 V86, width: 5}
- {path: M13 42 C14 22 38 22 50 12 C62 22 86 22 87 42 Q78 49 68.5 42 Q59 49 50 42 Q41 49 31.5 42 Q22 49 13 42 Z, fill: side}
- {rect: [12, 84, 76, 11], round: 4, fill: side}
- {rect: [41.5, 64, 17, 13], round: 3, fill: accent}
- {path: M50 68.8 v3.2 M45.6 64 V61 A4.4 4.4 0 0 1 54.4 61 V64, width: 5}
