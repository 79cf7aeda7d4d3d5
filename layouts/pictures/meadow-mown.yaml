# A patch of bare earth in the corn, with a poppy at its edge.
- {circle: [50, 50, 45], fill: brown}
- {circle: [50, 49, 39], fill: light}
- {path: M14 62 a7 7 0 0 1 11 8 a7 7 0 0 1 -7 12 a7 7 0 0 1 -12 -7 a7 7 0 0 1 8 -13 Z, fill: red}
- {circle: [15.6, 72, 2.8], fill: ink, stroke: none}
