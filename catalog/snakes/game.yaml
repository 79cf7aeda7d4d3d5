chapter: races
players: {min: 2, max: 6}
age: 5
minutes: 20
theme: garden
emblem: snake-and-ladder
cover: cover-snakes
rules: snakes
layout: snakes
sides:
  - {name: red, symbol: heart, picture: parrot-standing}
  - {name: blue, symbol: circle, picture: elephant-standing}
  - {name: green, symbol: triangle, picture: crocodile-standing}
  - {name: yellow, symbol: star, picture: lion-standing}
  - {name: purple, symbol: moon, picture: toucan-standing}
  - {name: orange, symbol: square, picture: tiger-standing}
pieces:
  pawn: pawn
  die: die
options:
  overshoot:
    choices:
      stay: {rules.overshoot: stay}
      bounce: {rules.overshoot: bounce}
diagrams:
  start: {rule: setup, show: position, players: 6, crop: 0 6}
  first: {rule: slides, position: "R:R0:B30", turns: 5, crop: 0 27}
