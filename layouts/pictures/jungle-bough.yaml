side: purple-pale
shapes:
  - {rect: [0, 0, 100, 100], fill: side, stroke: none}
  - {path: M50 90 Q44 78 58 77 Q62 66 72 71 Q82 69 82 78 Q92 80 88 90 Z, fill: white, stroke: none, texture: true}
