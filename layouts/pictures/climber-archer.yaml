side: green
shapes:
  - {path: M71 52 V97, width: 1.4}
  - {use: climber-body, at: [50, 75, 83.3], fill: side}
  - {path: M71 52 Q90 74 71 97, fill: brown-pale, thick: 2.8, width: 1.8}
  - {circle: [24, 74, 4.8], fill: brown, width: 2, repeat: 2, step: [53, 0]}
  - {path: M39 53 L37 63 L46 61 L50 68 L55 61 L63 63 L61 53 Z, fill: side-pale, width: 2}
  - {use: barricade-archer-head, at: [48, 31, 66]}
