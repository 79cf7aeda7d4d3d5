family: dice
rounds: 6
turn:
  - throw
  - pick: {from: 1..6, once: true, rule: row}
  - score += die * choice
