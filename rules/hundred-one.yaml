family: dice
values: {goal: 101}
turn:
  - repeat:
      steps:
        - throw
        - if: die == 1
          then: score = 0
          else: score += die
      may-stop: true
      must-stop: {if: die == 1 or score >= goal, rule: stop}
end: score >= goal
