# The kitten with its wool, on its card and on the cover.
- {use: pairs-pouncing}
- {use: cat, at: [37, 50, 56], rotate: -10}
- {path: M18 92 Q30 99 44 95 T70 95, stroke: red}
- {circle: [16, 85, 9.5], fill: red}
- {path: M7 84 q10 0 14 9 M9 79 q11 1 15 10, width: 1.6}
- {ellipse: [19, 74.6, 6, 4.6], fill: white}
