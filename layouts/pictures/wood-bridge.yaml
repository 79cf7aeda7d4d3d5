# A plank bridge from above, which carries two squares.
- {rect: [17, 16, 74, 76], round: 6, fill: blue-deep, stroke: none, texture: true}
- {rect: [16, 4, 68, 92], round: 3, fill: orange-pale}
- {path: M16 14 H84 M16 24 H84 M16 34 H84 M16 45 H84 M16 55 H84 M16 66 H84 M16 76 H84 M16 86 H84, stroke: brown}
- {path: M18 8 Q9 50 18 92 M82 8 Q91 50 82 92, fill: brown, thick: 6}
- {circle: [18, 7, 5.4], fill: brown-deep, mirror: true}
- {circle: [18, 93, 5.4], fill: brown-deep, mirror: true}
