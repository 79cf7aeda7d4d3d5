style: track
plan:
  key: {"#": barricade, "*": goal, "_": first-row}
  rows: |
    . . . . . . . . * . . . . . . . .
    o o o o o o o o # o o o o o o o o
    o . . . . . . . . . . . . . . . o
    o o o o o o o o # o o o o o o o o
    . . . . . . . . # . . . . . . . .
    . . . . . . o o # o o . . . . . .
    . . . . . . o . . . o . . . . . .
    . . . . o o # o o o # o o . . . .
    . . . . o . . . . . . . o . . . .
    . . o o o o o o o o o o o o o . .
    . . o . . . o . . . o . . . o . .
    # o o o # o o o # o o o # o o o #
    o . . . o . . . o . . . o . . . o
    _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _
yards:
  R: {at: [2, 14.1], size: [3.8, 1.1], door: c1}
  G: {at: [6, 14.1], size: [3.8, 1.1], door: g1}
  Y: {at: [10, 14.1], size: [3.8, 1.1], door: k1}
  B: {at: [14, 14.1], size: [3.8, 1.1], door: o1}
scenery: [castle, tree, windmill, flower, mushroom, bird]
