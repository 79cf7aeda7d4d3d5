family: dice
turn:
  - throw
  - if: die == score % 6 + 1
    then: score += 1
events:
  speaks: score = 0
end: score == 12
explain: [scoring, silence]
