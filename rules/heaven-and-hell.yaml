family: dice
dice: 2
rounds: 5
turn:
  - throw
  - score += 10 * dice[1] + (7 - dice[1])
  - score += 10 * dice[2] + (7 - dice[2])
