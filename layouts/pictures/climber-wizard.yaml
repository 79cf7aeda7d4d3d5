side: blue
shapes:
  - {path: M76 97 L79 46, fill: brown, thick: 2.8, width: 1.8}
  - {use: climber-body, at: [50, 75, 83.3], fill: side}
  - {path: M39 53 H61 L69 91 Q50 95 31 91 Z, fill: side}
  - {path: M28 86 Q50 91 72 86, fill: accent, thick: 4, inside: true, width: 1.6}
  - {star: [50, 76, 5.6, 2.5], fill: yellow, stroke: none}
  - {circle: [24, 74, 4.8], fill: orange-pale, width: 2, repeat: 2, step: [52.4, 0]}
  - {use: barricade-wizard-head, at: [46, 33, 66]}
  - {star: [79, 44, 8.6, 4.2], fill: yellow, width: 1.8}
