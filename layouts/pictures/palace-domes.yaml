# An onion dome between two small ones.
- {path: M7 67 V56 H19 V67, fill: light, mirror: true}
- {path: M10 66 V61 Q13 56 16 61 V66 Z, fill: side-deep, mirror: true}
- {path: M5 56 C1 49 10 47 13 43 C16 47 25 49 21 56 Z, fill: side, mirror: true}
- {path: M35 63 C22 51 44 48 50 41 C56 48 78 51 65 63 Z, fill: side}
- {path: M44 63 Q38 53 50 42 Q62 53 56 63, stroke: side-pale}
- {rect: [32, 62, 36, 4], fill: accent}
- {use: palace-arcade, at: [50, 50, 100], fill: side}
