style: points
plan:
  rows: |
    . . P P P . .
    . . P P P . .
    P P P P P P P
    P P P o P P P
    P P P P P P P
    . . P P P . .
    . . P P P . .
  key: {P: full}
  join: straight
tint: brown
# A board of turned wood, with a groove for the marbles taken, on a table covered in green cloth.
scene:
  theme: marquetry
  size: [94, 108]
  cells: [12, 25, 70, 70]
  title: [47, 7.4, 50, 7]
  named: true
  paving: {plain: [turned-hollow]}
  back:
    - {rect: [0, 0, 94, 108], fill: green}
    - {rect: [1.6, 1.6, 90.8, 104.8], round: 2, stroke: accent, width: 4}
    - {path: M1.6 14 A12.4 12.4 0 0 0 14 1.6 M80 1.6 A12.4 12.4 0 0 0 92.4 14 M1.6 94 A12.4 12.4 0 0 1 14 106.4 M80 106.4 A12.4 12.4 0 0 1 92.4 94, stroke: accent, width: 4}
    - {use: fleur, at: [6.8, 6.8, 7], rotate: -45, fill: accent}
    - {use: fleur, at: [87.2, 6.8, 7], rotate: 45, fill: accent}
    - {use: fleur, at: [6.8, 101.2, 7], rotate: -135, fill: accent}
    - {use: fleur, at: [87.2, 101.2, 7], rotate: 135, fill: accent}
    - {circle: [47.6, 61, 44.4], fill: green-deep, stroke: none}
    - {circle: [47, 60, 44.8], fill: frame}
    - {circle: [47, 60, 43.8], fill: dark-deep, stroke: frame-deep}
    - {circle: [47.4, 60.4, 42.6], fill: dark, stroke: none}
    - {circle: [47, 60, 39.3], fill: frame}
    - {circle: [47, 60, 38.7], fill: accent, stroke: frame}
    - {circle: [47, 60, 38], fill: light, stroke: frame}
    - {circle: [47, 60, 26], stroke: ground, width: 40, texture: true}
    - {circle: [47, 60, 15.6], stroke: ground, width: 24, texture: true}
    - {star: [47, 60, 5, 3.1], points: 4, fill: accent, stroke: frame}
    # Four rosettes stand for the further holes of the French board.
    - {use: carved-rosette, at: [27, 40, 5], repeat: 2, step: [40, 0]}
    - {use: carved-rosette, at: [27, 80, 5], repeat: 2, step: [40, 0]}
