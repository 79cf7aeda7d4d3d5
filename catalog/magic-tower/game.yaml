chapter: puzzles
players: {min: 1, more: true}
age: 6
minutes: 5
emblem: wand
rules: magic-tower
pieces: {die: die}
diagrams:
  example:
    rule: secret
    show: turns
    turns: ["4 = 10", "1 = 13", "6 = 8"]
