side: green-pale
shapes:
  - {rect: [0, 0, 100, 100], fill: side, stroke: none}
  - {path: M24 90 l-5 -9 M28 90 v-13 M32 90 l5 -9 M72 90 l-4 -7 M76 90 l3 -9, stroke: green-deep, width: 4, texture: true}
