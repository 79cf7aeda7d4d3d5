chapter: races
players: {min: 2, max: 4}
age: 6
minutes: 45
size: large
theme: mountain
emblem: barricade-emblem
cover: cover-barricade
rules: barricade
layout: barricade
sides:
  - {name: red, symbol: heart, picture: climber-knight}
  - {name: green, symbol: triangle, picture: climber-archer}
  - {name: yellow, symbol: star, picture: climber-jester}
  - {name: blue, symbol: circle, picture: climber-wizard}
pieces:
  pawn: pawn
  barricade: {form: block, picture: barricade-on-road, colour: purple, share: 77} # Any wider, and the die needs a Letter sheet of its own.
  die: {form: die, size: 16}
options:
  seats: {sets: rules.seats, list: true}
diagrams:
  start: {rule: setup, show: position, players: 4}
  blocked: {rule: blocked, position: "R:Re1", turns: 3 e1-f3, forbidden: true, crop: [c1, g3]}
  take: {rule: relocate, position: "R:Re1", turns: 2 e1-e3 @g3, crop: [c1, g3]}
