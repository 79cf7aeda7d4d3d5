family: dice
dice: 3
rounds: 3
turn:
  - throw
  - pick: {from: [6, 4, 2], once: true, rule: window}
  - repeat: 2
  - score += count(throws, choice)
