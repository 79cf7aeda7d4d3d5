# A square of a home lane.
- {rect: [0, 0, 100, 100], fill: side, stroke: none}
- {path: M50 9 Q55 16 62 20 Q70 22 79 21 Q78 30 80 38 Q84 45 91 50 Q84 55 80 62 Q78 70 79 79 Q70 78 62 80 Q55 84 50 91
    Q45 84 38 80 Q30 78 21 79 Q22 70 20 62 Q16 55 9 50 Q16 45 20 38 Q22 30 21 21 Q30 22 38 20 Q45 16 50 9 Z, fill: side-pale, stroke: side-deep, width: 3}
- {path: M0 0 H21 Q20 10 12 12 Q10 20 0 21 Z, fill: side-deep, stroke: none, repeat: 4, texture: true}
