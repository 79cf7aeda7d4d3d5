family: dice
rounds: 1
turn:
  - repeat: 7
  - score = throws[1] + throws[2] - throws[3] + throws[4] - throws[5] + throws[6] - throws[7]
