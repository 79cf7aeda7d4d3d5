players: 2
age: 6
minutes: 10
size: large
theme: garden
emblem: wolf-grinning
cover: cover-wolf-and-sheep
rules: wolf-and-sheep
layout: meadow
sides:
  - {name: wolf, colour: red, symbol: triangle, picture: wolf-upright}
  - {name: sheep, colour: blue, symbol: circle, picture: sheep-upright}
pieces:
  lone: {form: pawn, share: 88}
  flock: {form: pawn, share: 88, looks: [sheep-upright, sheep-in-hat, sheep-in-bow, sheep-in-glasses]}
diagrams:
  setup: {rule: setup, show: position, turns: [d8]}
  flock: {rule: flock-move, position: "S:Wd8:Sc3", show: moves, crop: [a2..e4]}
  lone: {rule: lone-move, position: "W:Wd4:Sg1", show: moves, crop: [b3..f5]}
  caught: {rule: end, position: "S:Wh4:Sg5,f2", turns: [f2-g3], crop: [e2..h5]}
