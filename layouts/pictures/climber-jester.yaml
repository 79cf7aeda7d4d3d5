side: yellow
shapes:
  - {use: climber-body, at: [50, 75, 83.3], fill: side}
  - {path: M50 53 H61 L67 84 L58 81 L50 86 Z, fill: orange, width: 2}
  - {use: barricade-hand, at: [23, 76, 14], rotate: -155}
  - {use: barricade-hand, at: [77, 76, 14], rotate: 155, flip: true}
  - {path: M37 53 L34 65 L44 63 L50 71 L56 63 L66 65 L63 53 Z, fill: white, width: 2}
  - {use: barricade-jester-head, at: [50, 31, 64]}
