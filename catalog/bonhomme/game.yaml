chapter: dice
players: {min: 2, max: 6, more: true}
age: 7
minutes: 10
emblem: pawn
rules: bonhomme
pieces: {die: die, token: token}
needs: [pencil]
diagrams:
  example:
    rule: scoring
    show: turns
    players: 3
    turns: ["4+3+3 = 0", "2+2+3 = 3", "6+4+2 = 4"]
options:
  rounds: {sets: rules.rounds, min: 1, max: 1000}
