side: yellow
shapes:
  - {path: M56 6 A44.5 44.5 0 1 0 92 68 A37 37 0 0 1 56 6 Z, fill: side, stroke: none, solid: true}
