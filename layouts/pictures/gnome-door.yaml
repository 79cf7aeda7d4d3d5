# The door stands open.
- {path: M38.8 18 Q50 4 66 16 V92 L38.8 82 Z, fill: brown}
- {path: M48 10 V86 M57.2 10 V90, stroke: brown-deep, inside: true}
- {circle: [60, 54, 3], fill: accent}
