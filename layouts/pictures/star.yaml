side: yellow
shapes:
  - {star: [50, 53, 50, 22], fill: side, stroke: none, solid: true}
