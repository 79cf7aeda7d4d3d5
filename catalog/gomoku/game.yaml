players: 2
age: 7
minutes: 15
emblem: in-a-row
rules: gomoku
layout: squares-10
sides:
  - {name: red, symbol: circle}
  - {name: yellow, symbol: star}
pieces:
  disc: disc
options:
  size: {sets: [layout.grid.columns, layout.grid.rows], min: 5, max: 26, also: {rules.pieces: null}}
diagrams:
  setup: {rule: setup, show: position}
  row: {rule: row, show: position, turns: [a1 b1 b2 c2 c3 d3 d4 b3 e5], crop: [a1..e5]}
