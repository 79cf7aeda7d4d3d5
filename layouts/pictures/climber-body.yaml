# The body of a small person. Each figure adds its head and hands.
- {path: M41.6 56 L40.4 70.4 M58.4 56 L59.6 70.4, fill: side-deep, thick: 9.6}
- {path: M46.4 68 V77.6 H24.8 Q24.8 70.4 34.4 68 Z, fill: brown-deep, mirror: true}
- {path: M38 30.8 Q26 34.4 21.2 45.2, fill: side, thick: 9.6, mirror: true}
- {path: M36.8 23.6 H63.2 L70.4 60.8 L59.6 57.2 L50 63.2 L40.4 57.2 L29.6 60.8 Z, fill: side}
- {rect: [14, 44, 72, 6], fill: accent, inside: true, width: 1.6}
