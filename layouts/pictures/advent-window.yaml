# It looks the same to both players.
side: blue-pale
shapes:
  - {path: M16 22 L5 16 V84 L16 78 Z, fill: green-pale, stroke: none, mirror: true, texture: true}
  - {rect: [15, 7, 70, 86], fill: side, round: 24, stroke: brown-pale, width: 2.6, texture: true}
