# A round window, for what looks the same to both players.
side: blue-pale
shapes:
  - {star: [50, 50, 45, 40], points: 20, fill: green-pale, stroke: none, texture: true}
  - {circle: [50, 50, 35], fill: side, stroke: white, width: 2.6, texture: true}
