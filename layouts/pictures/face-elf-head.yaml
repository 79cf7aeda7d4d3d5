# Without the cap, which makes way for a crown.
- {path: M28 56 Q17 54 7 45 Q8 70 28 73 Z, fill: orange-pale, mirror: true, width: 1.7}
- {ellipse: [50, 64, 30, 28], fill: orange-pale, width: 1.7}
- {path: M16 34 H84 V58 L75 60 L70 50 L61 53 L50 48 L39 53 L30 50 L25 60 L16 58 Z, fill: orange, inside: true, width: 1.7}
- {ellipse: [38.5, 63, 4.2, 5.2], fill: ink, stroke: none, mirror: true}
- {circle: [37.4, 61, 1.6], fill: paper, stroke: none, repeat: 2, step: [23, 0]}
- {circle: [30, 73, 4.4], fill: pink, stroke: none, mirror: true}
- {path: M39 75 Q50 79 61 75 Q58 86 50 86 Q42 86 39 75 Z, fill: red-deep, width: 1.7}
- {path: M47 69.5 Q50 72.5 53 69.5, width: 1.7}
