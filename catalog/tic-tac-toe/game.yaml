extends: gomoku
stands-alone: true
differs-covers: [aim, setup, turn-order, placing, look, row, draw, pencils]
age: 4
minutes: 2
theme: garden
emblem: noughts-and-crosses
rules: tic-tac-toe
layout: sand-3
sides:
  - {name: x, colour: red, symbol: cross, faces: {disc: face-cross}}
  - {name: o, colour: blue, symbol: circle, faces: {disc: face-nought}}
pieces:
  disc: {flat: false, spares: 0}
pictures:
  pencil-grids: # Twelve grids in the sand, in the millimetres of a mat.
    - {rect: [0, 0, 180, 240], fill: yellow-pale}
    - {path: M0 0 H180 V17 q-7.5 5 -15 0 t-15 0 t-15 0 t-15 0 t-15 0 t-15 0 t-15 0 t-15 0 t-15 0 t-15 0 t-15 0 t-15 0 Z, fill: blue-pale}
    - {use: dinghy, at: [16, 9.5, 14]}
    - {use: beach-gull, at: [164, 9, 13]}
    - {rect: [11, 32, 46, 44], round: 5, fill: paper, stroke: none, repeat: 3, step: [56, 0]}
    - {path: M27.5 35 v38 m13 0 v-38 M15 47.5 h38 m0 13 h-38, stroke: brown, width: 5, repeat: 3, step: [56, 0]}
    - {rect: [11, 80, 46, 44], round: 5, fill: paper, stroke: none, repeat: 3, step: [56, 0]}
    - {path: M27.5 83 v38 m13 0 v-38 M15 95.5 h38 m0 13 h-38, stroke: brown, width: 5, repeat: 3, step: [56, 0]}
    - {rect: [11, 128, 46, 44], round: 5, fill: paper, stroke: none, repeat: 3, step: [56, 0]}
    - {path: M27.5 131 v38 m13 0 v-38 M15 143.5 h38 m0 13 h-38, stroke: brown, width: 5, repeat: 3, step: [56, 0]}
    - {rect: [11, 176, 46, 44], round: 5, fill: paper, stroke: none, repeat: 3, step: [56, 0]}
    - {path: M27.5 179 v38 m13 0 v-38 M15 191.5 h38 m0 13 h-38, stroke: brown, width: 5, repeat: 3, step: [56, 0]}
    - {use: beach-crab, at: [34, 230, 18]}
    - {use: beach-starfish, at: [90, 230, 15]}
    - {use: beach-bucket, at: [146, 230, 16]}
extras:
  pencils:
    mat:
      name: "{grids}"
      scene: pencil-grids
      size: [180, 240]
      title: [90, 12, 110, 12]
      parts:
        - {at: [10, 22, 160, 6], text: "{pencils}"}
options: null
diagrams:
  placing: {rule: placing, show: position, turns: [b2 a2 a1]}
  row: {turns: [b2 a2 a1 c3 c1 b1 a3], crop: null}
  draw: {rule: draw, show: position, turns: [b2 a1 a3 c1 b1 b3 a2 c2 c3]}
