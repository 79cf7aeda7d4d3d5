chapter: dice
players: {min: 2, max: 6, more: true}
age: 6
minutes: 20
emblem: coin
rules: cover-up
pieces: {die: die, token: token}
needs: [pencil]
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["2+5 @2 @5", "2+5 @7", "6+6 @6", "6+6 = 25"]
options:
  rounds: {sets: rules.rounds, min: 1, max: 1000}
