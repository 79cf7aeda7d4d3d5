# Four arches, each the place of a pawn. It fills the lower part of its box, from y 66, and a roof goes above it.
- {rect: [2.6, 69, 94.8, 28], fill: light}
- {path: M5 97 V82 Q5 76 11 75 L15.5 72 L20 75 Q26 76 26 82 V97 Z M28 97 V82 Q28 76 34 75 L38.5 72 L43 75 Q49 76 49 82 V97 Z, fill: side-pale, mirror: true}
- {path: M3 66 H97 L98.6 70 H1.4 Z M1.4 96 H98.6 V99 H1.4 Z, fill: side}
