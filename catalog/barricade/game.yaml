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
  barricade: {form: block, picture: barricade, colour: grey}
  die: {form: die, size: 16}
options:
  seats: {sets: rules.seats, list: true}
diagrams:
  start: {rule: setup, show: position, players: 4, crop: [a3, i3, R, G]}
  blocked: {rule: blocked, position: "R:Re1", turns: 3 e1-f3, forbidden: true, crop: [c1, g3]}
  take: {rule: relocate, position: "R:Re1", turns: 2 e1-e3 @g3, crop: [c1, g3]}
  crown: {rule: end, position: "R:Ri13:Na3,e3,i3,m3,q3,g7,k7,i9,i10,i11,k13", turns: 1 i13-i14, crop: [f13, l13, i14]}
