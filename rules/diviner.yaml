family: dice
dice: 2
anyone: true
turn:
  - throw
  - score = total + (7 - dice[1]) + (7 - dice[2])
explain: [secret]
