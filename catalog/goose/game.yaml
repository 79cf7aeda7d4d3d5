chapter: races
players: {min: 2, max: 6}
age: 5
minutes: 20
theme: garden
emblem: goose
cover: cover-goose
rules: goose
layout: goose
sides:
  - {name: red, symbol: heart, picture: farm-hen}
  - {name: blue, symbol: circle, picture: farm-goose}
  - {name: green, symbol: triangle, picture: frog}
  - {name: yellow, symbol: star, picture: gosling}
  - {name: purple, symbol: moon, picture: farm-pig}
  - {name: orange, symbol: square, picture: farm-cat}
pieces:
  pawn: pawn
  die: die
diagrams:
  start: {rule: setup, show: position, players: 2, crop: 0..3, strip: true}
  goose: {rule: squares, position: "R:R25", turns: 1+1, crop: 25..29, strip: true}
