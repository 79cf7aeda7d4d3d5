# A humpbacked bridge, with a gosling swimming under it.
- {rect: [30, 68, 40, 31], fill: blue, stroke: none}
- {use: goose-swimming, at: [50, 88, 20], fill: yellow}
- {path: M2 80 Q18 78 28 66 Q50 48 72 66 Q82 78 98 80 V99 H69 C69 67 31 67 31 99 H2 Z, fill: red}
- {path: M2 90 H26 M15 80 V90 M9 90 V99, stroke: red-deep, mirror: true}
- {path: M24 99 C24 58 76 58 76 99 H69 C69 67 31 67 31 99 Z, fill: light}
- {path: M26 85 l7 3 M35 73 l5 5 M50 68.4 v6.6, mirror: true}
- {path: M4 79.6 Q18 78 28 66 Q50 48 72 66 Q82 78 96 79.6, fill: light, thick: 4.6}
