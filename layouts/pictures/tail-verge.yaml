# Daisies in long grass, for the lower edge of a card.
- {path: M0 100 Q6 88 2 76 Q14 82 18 92 Q16 72 24 60 Q32 74 32 88 Q40 72 50 68 Q48 80 52 90 Q58 74 70 68 Q66 80 70 92 Q80 80 92 80 Q88 90 100 100 Z, fill: green, stroke: none}
- {path: M36 98 Q38 66 32 42 M60 98 Q58 76 68 58, stroke: green-deep, width: 4}
- {use: tail-daisy, at: [32, 38, 38]}
- {use: tail-daisy, at: [69, 55, 30], rotate: 20}
