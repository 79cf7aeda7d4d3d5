# The corners of a square of the cloth. Where four squares meet, they make a flower.
- {path: M0 0 H33 Q32 13 19 12 Q22 22 12 19 Q13 32 0 33 Z, fill: frame, stroke: accent, width: 2.6, repeat: 4}
- {path: M3 3 Q13 3 14 14 Q3 13 3 3 Z, fill: accent, stroke: none, repeat: 4}
