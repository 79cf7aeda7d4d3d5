side: light
shapes:
  - {rect: [0, 0, 100, 100], fill: side, stroke: none}
  - {path: M2 88 H12 V81 H26 V88 H38 V81 H52 V88 H63 V81 H77 V88 H88 V81 H98, stroke: orange, width: 6, texture: true}
