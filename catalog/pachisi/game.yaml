chapter: races
players: {min: 2, max: 4}
age: 6
minutes: 30
size: large
large-cell: 32 # The two pawns of a blockade stand side by side.
theme: palace
emblem: parade-elephant
cover: cover-pachisi
rules: pachisi
layout: pachisi
sides:
  - {name: red, symbol: heart, picture: parade-elephant}
  - {name: blue, symbol: circle, picture: parade-peacock}
  - {name: green, symbol: triangle, picture: parade-camel}
  - {name: yellow, symbol: star, picture: parade-tiger}
pieces:
  pawn: {form: pawn, share: 50}
  die: die
options:
  colours:
    choices:
      1: {}
      2: {rules.colours: 2, players.max: 2}
  seats: {sets: rules.seats, list: true}
diagrams:
  palace: {rule: setup, show: position, players: 4, crop: [A, "0", "3"]}
  pair: {rule: pairs, position: "R:R0:Y2,2", players: 4, turns: 3 0-3, forbidden: true, crop: 0..3, strip: true}
  safe: {rule: rest, position: "R:R2:Y1", players: 4, turns: 2 2-4, crop: 1..4, strip: true}
  home: {rule: home, position: "R:R38,A1", turns: 3 38-A2, players: 4, crop: ["38", A4], strip: true}
