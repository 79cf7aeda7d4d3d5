# The boat of Picture pairs, on its card and on the cover.
- {path: M48 6 Q56 2 60 6 T72 7 Q66 14 60 12 T49 14 Z, fill: green, width: 2}
- {path: M48 6 L52 70, fill: brown, thick: 2}
- {path: M44 17 Q16 34 12 63 Q30 57 46 62 Q40 40 44 17 Z, fill: yellow}
- {path: M53 16 Q86 30 86 58 Q70 54 56 61 Q60 38 53 16 Z, fill: white}
- {path: M50 32 L80 24 L84 32 L50 40 Z M50 48 L88 40 L90 48 L50 56 Z, fill: red, stroke: none, inside: true}
- {path: M10 68 Q52 72 93 61 Q88 88 66 90 H30 Q14 86 10 68 Z, fill: red}
- {path: M6 64 L96 56 V66 Q52 77 6 73 Z, fill: white, inside: true}
- {circle: [35, 80, 3.2], fill: yellow, width: 1.8, repeat: 3, step: [16, -1.2]}
