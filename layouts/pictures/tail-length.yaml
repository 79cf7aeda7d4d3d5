# A length of tail across a card.
- {path: M0 42 Q50 46 100 42 V54 Q50 58 0 54 Z, fill: white, stroke: none}
- {path: M2 40 a7 9 0 0 0 14 0 Z M82 57 a8 10 0 0 1 16 0 Z, fill: side, stroke: none, inside: true}
- {path: M0 42 Q50 46 100 42 M0 54 Q50 58 100 54}
