chapter: puzzles
players: {min: 1, more: true}
age: 6
minutes: 5
emblem: wand
rules: diviner
pieces: {die: die}
diagrams:
  example:
    rule: secret
    show: turns
    turns: ["3+5 = 14", "1+1 = 14", "6+4 = 14"]
