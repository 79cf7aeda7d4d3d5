chapter: dice
players: {min: 2, max: 6, more: true}
age: 7
minutes: 20
emblem: skull
rules: sixteen
pieces: {die: die, match: match}
needs: [pencil]
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["6 5 = 11", "4 4 3 2 = 13", "6 6 = 12", "5 5 2 4 = 16"]
