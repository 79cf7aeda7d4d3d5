chapter: dice
players: {min: 2, max: 6, more: true}
age: 7
minutes: 10
emblem: coin
rules: eleven
pieces: {die: die, token: token}
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["3+4 = 14", "6+6 = 10", "5+6 = 28"]
options:
  rounds: {sets: rules.rounds, min: 1, max: 1000}
  tokens: {sets: rules.each.tokens, min: 3, max: 10000}
