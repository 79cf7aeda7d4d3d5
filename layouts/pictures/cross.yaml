side: blue
shapes:
  - {polygon: [36, 7, 64, 7, 64, 36, 93, 36, 93, 64, 64, 64, 64, 93, 36, 93, 36, 64, 7, 64, 7, 36, 36, 36], fill: side, stroke: none, solid: true}
