# The far half of an inlaid border, round squares from 8, 14 to 92, 98.
- {path: M2.45 2 L2.95 0.2, stroke: frame-deep, repeat: 46, step: [2.1, 0]}
- {path: M0.2 3 L2 3.5, stroke: frame-deep, repeat: 26, step: [0, 2.05], mirror: true}
- {polygon: [6.4, 14, 7.2, 12.4, 8.8, 12.4, 8, 14], fill: frame, stroke: none, repeat: 28, step: [3.14, 0]}
- {polygon: [6.4, 14.6, 8, 15.4, 8, 17, 6.4, 16.2], fill: frame, stroke: none, repeat: 13, step: [0, 3.2], mirror: true}
- {line: [4.3, 13, 4.3, 54], stroke: green-deep, mirror: true}
- {path: M4.3 17 Q2.4 16.2 2.8 13.8 Q4.4 14.8 4.3 17 Z, fill: green, stroke: green-deep, width: 1.4, repeat: 12, step: [0, 3.3], mirror: true}
- {path: M4.3 17 Q6.2 16.2 5.8 13.8 Q4.2 14.8 4.3 17 Z, fill: green-deep, stroke: none, repeat: 12, step: [0, 3.3], mirror: true}
# The title may fill x from 22 to 78, where only a straight line is inlaid.
- {path: M50 7.1 H22.4 C20.2 7.1 20.4 10.3 17.2 10.3 C13.4 10.3 13.2 4.6 16.4 4.4 C19 4.3 19.2 7.8 17 7.8, stroke: frame, width: 5, mirror: true}
- {path: M20.8 7.8 Q18.8 5.8 20.2 3.2 Q22 5.4 20.8 7.8 Z M18.8 9.9 Q21.2 9.2 22.2 11.4 Q19.8 11.9 18.8 9.9 Z, fill: green, stroke: green-deep, width: 1.4, mirror: true}
- {path: M14.8 9 Q14 11.5 11.4 11.3 Q12.2 8.9 14.8 9 Z M14.6 5.5 Q12.2 5.5 11.6 3.1 Q14 3 14.6 5.5 Z, fill: green, stroke: green-deep, width: 1.4, mirror: true}
- {circle: [16.7, 7, 1.1], fill: red, width: 1.4, mirror: true}
- {use: marquetry-fan, at: [7.2, 7.2, 9], mirror: true}
