chapter: dice
players: {min: 2, max: 6, more: true}
age: 8
minutes: 15
emblem: coin
rules: merry-seven
pieces: {die: die, token: token}
diagrams:
  example:
    rule: scoring
    show: turns
    players: 3
    turns: ["3@4 = 17", "2@5 1@7 = 17", "1+3 = 21"]
options:
  rounds: {sets: rules.rounds, min: 1, max: 1000}
  tokens: {sets: rules.each.tokens, min: 1, max: 10000}
  seven:
    choices:
      stays: {rules.values.seven_waits: true}
      lost: {rules.values.seven_waits: false}
