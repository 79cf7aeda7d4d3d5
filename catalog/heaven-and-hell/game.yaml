chapter: dice
players: {min: 2, max: 6, more: true}
age: 7
minutes: 10
emblem: cloud
rules: heaven-and-hell
pieces: {die: die}
needs: [pencil]
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["5+3 = 86", "6+6 = 122", "1+2 = 127"]
options:
  rounds: {sets: rules.rounds, min: 1, max: 1000}
