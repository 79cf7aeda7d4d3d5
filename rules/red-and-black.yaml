family: dice
dice: 4
rounds: 5
turn:
  - throw
  - score += dice[1] + dice[2] - dice[3] - dice[4]
stock: {red-die: 2, black-die: 2}
