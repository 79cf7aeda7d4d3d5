side: light
shapes:
  - {rect: [0, 0, 100, 100], fill: side, stroke: none}
  - {star: [50, 50, 30, 23], points: 8, stroke: accent, width: 2, texture: true}
