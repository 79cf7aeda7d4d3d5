# Without the antlers, which make way for a crown.
- {path: M30 44 Q17 36 7 44 Q14 58 29 55 Z, fill: brown, mirror: true, width: 1.7}
- {path: M13 45.5 Q19 43 25 48 Q18 51 13 45.5 Z, fill: pink-pale, stroke: none, mirror: true}
- {path: M50 28 C68 28 77 39 77 53 C77 60 82 64 82 72 C82 86 66 92 50 92 C34 92 18 86 18 72 C18 64 23 60 23 53 C23 39 32 28 50 28 Z, fill: brown, width: 1.7}
- {ellipse: [50, 79, 32, 18], fill: brown-pale, stroke: none, inside: true}
- {ellipse: [37.5, 51, 4.8, 5.8], fill: ink, stroke: none, mirror: true}
- {circle: [36.3, 48.8, 1.8], fill: paper, stroke: none, repeat: 2, step: [25, 0]}
- {path: M35 78 Q50 92 65 78, width: 1.7}
- {ellipse: [50, 67, 11.5, 9.5], fill: red, solid: true, width: 1.7}
- {ellipse: [46.5, 63.5, 3.4, 2.2], fill: paper, stroke: none}
