chapter: dice
players: {min: 2, max: 6, more: true}
age: 8
minutes: 15
emblem: cup
rules: max
pieces: {die: die, token: token}
needs: [cup]
diagrams:
  example:
    rule: doubt
    show: turns
    turns: ["3+5 53", "4+1 62", "doubt = 0", "3+1 44", "doubt = 1"]
options:
  rounds: {sets: rules.values.reveals, min: 1, max: 1000}
