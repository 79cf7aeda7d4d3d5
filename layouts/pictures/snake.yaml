side: green
shapes:
  - {path: M82 26 H93 M97 21 L93 26 L97 31, stroke: red}
  - {path: M58 23 C26 20 26 48 52 52 C84 56 82 86 52 84 C38 83 34 72 24 72, fill: side, thick: 14}
  - {path: M25 65 Q10 66 5 86 Q16 77 25 79 Z, fill: side, join: true}
  - {ellipse: [66, 23, 18, 14], fill: side, join: true}
  - {ellipse: [68, 18, 3, 3.6], fill: ink, stroke: none} # eye
  - {circle: [67.2, 16.6, 1.1], fill: paper, stroke: none}
  - {path: M68 28 Q76 31 82 26}
  - {circle: [37, 35, 3], fill: yellow, stroke: none}
  - {circle: [47, 50, 3], fill: yellow, stroke: none}
  - {circle: [64, 56, 3], fill: yellow, stroke: none}
  - {circle: [74, 70, 3], fill: yellow, stroke: none}
  - {circle: [62, 83, 3], fill: yellow, stroke: none}
  - {circle: [43, 82, 3], fill: yellow, stroke: none}
