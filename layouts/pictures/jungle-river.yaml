# The tiles of the jungle take the colour of a ladder or a snake from their side.
side: blue-pale
shapes:
  - {rect: [0, 0, 100, 100], fill: side, stroke: none}
  - {path: M14 84 q9 8 18 0 q9 8 18 0 q9 8 18 0 q9 8 18 0, stroke: white, width: 7, texture: true}
