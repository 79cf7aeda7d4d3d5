# Striped canopies with pennants.
- {path: M18 53 V45 l8 2.2 l-8 2.2 M82 53 V45 l8 2.2 l-8 2.2 M50 46 V39 l9 2.2 l-9 2.2, fill: accent}
- {path: M2 67 Q14 61 18 52 Q24 62 40 67 Z, fill: side, mirror: true}
- {path: M18 53 L11 67 H17 Z M18 53 L24 67 H31 Z, fill: light, stroke: none, mirror: true}
- {path: M24 67 Q44 59 50 45 Q56 59 76 67 Z, fill: side}
- {path: M50 45 L33 68 H41 Z M50 45 L47 68 H53 Z M50 45 L59 68 H67 Z, fill: light, stroke: none, inside: true}
- {use: palace-arcade, at: [50, 50, 100], fill: side}
- {path: M1.4 70 q4.05 5 8.1 0 Z, fill: side-deep, repeat: 12, step: [8.1, 0]}
