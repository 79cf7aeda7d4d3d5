family: dice
rounds: 5
turn:
  - throw
  - if: die == 1
    then: next.score -= 1
    else: next.score += die
