side: red
shapes:
  - {path: M74 68 L77 42 L81 36 L83 43 L80 69 Z, fill: white, width: 2}
  - {use: climber-body, at: [50, 75, 83.3], fill: side}
  - {path: M70 67 L84 69, fill: accent, thick: 3, width: 1.6}
  - {circle: [76, 74, 4.8], fill: orange-pale, width: 2}
  - {use: barricade-knight-head, at: [48, 31, 64]}
  - {path: M17 61 H41 V74 Q40 85 29 90 Q18 85 17 74 Z, fill: white, width: 2}
  - {use: heart, at: [29, 73, 18], fill: side}
