family: dice
rounds: 1
turn:
  - repeat:
      may-stop: true
      must-stop: {if: die == 3, rule: three}
  - if: die == 3
    then: out
    else: score = sum(throws)
