# Without the antlers, which make way for a crown.
- {use: face-reindeer-fur, at: [50, 50, 100], fill: brown}
- {path: M19.2 76 Q25 61 50 61 Q75 61 80.8 76 C78 87 64 91.2 50 91.2 C36 91.2 22 87 19.2 76 Z, fill: brown-pale, stroke: none}
- {ellipse: [37.5, 51, 4.8, 5.8], fill: ink, stroke: none, mirror: true}
- {circle: [36.3, 48.8, 1.8], fill: paper, stroke: none, repeat: 2, step: [25, 0]}
- {path: M35 78 Q50 92 65 78, width: 1.7}
- {ellipse: [50, 67, 11.5, 9.5], fill: red, solid: true, width: 1.7}
- {ellipse: [46.5, 63.5, 3.4, 2.2], fill: paper, stroke: none}
