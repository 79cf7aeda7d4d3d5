extends: hats
differs-covers: [aim, golden-hat, golden-move]
age: 8
emblem: golden-hat
cover: cover-hats-golden
rules: hats-golden
pieces:
  gold: {form: hat, colour: gold, picture: golden-hat}
options:
  ending: null
  win:
    choices:
      gold: {rules.winner: gold}
      prisoners: {rules.winner: prisoners}
page:
  steps: [own-piece move must-move, capture, refuge leftover, turn-order]
  special: [rest, golden-hat golden-move]
diagrams:
  start: {rule: setup, show: position, players: 4}
  cover: {position: "G:GY3:BY6", turns: 3 Y3-Y6, crop: [Y3, Y6]}
  raid: {rule: golden-move, position: "G:GG2*:BG4,G1", turns: 5 G2-G4-G1, crop: ["0", G5]}
