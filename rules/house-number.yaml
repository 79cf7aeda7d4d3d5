family: dice
rounds: 1
turn:
  - repeat:
      times: 3
      steps:
        - throw
        - pick: {from: [100, 10, 1], once: true, rule: place}
        - score += die * choice
explain: []
