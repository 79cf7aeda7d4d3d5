family: dice
anyone: true
turn:
  - throw
  - score = 14 - die
explain: [secret]
stock: {die: 2}
