side: orange-pale
shapes:
  - {rect: [0, 0, 100, 100], fill: side, stroke: none}
  - {path: M20 86 h.1 M34 80 h.1 M66 86 h.1 M82 80 h.1, stroke: white, width: 12, texture: true}
