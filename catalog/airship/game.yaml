chapter: dice
players: {min: 2, max: 6, more: true}
age: 4
minutes: 15
emblem: airship
rules: airship
pieces: {die: die, token: token}
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["1 = 5", "1 = 7", "6 = 4", "2 = 6"]
