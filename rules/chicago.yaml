family: dice
dice: 3
values:
  worth: [100, 2, 3, 4, 5, 60]
  hands: 5
  goal: 0 # Points to reach; 0 plays for tokens.
shared: {hand: 0, allowed: 3, worst: 0, loser: 1}
claim: "goal > 0 ? score : hand"
rounds: "goal > 0 ? 0 : hands"
before-round: allowed = 3
turn:
  - reroll:
      throws: allowed
      rule: limit
      turn-over: {from: 6, to: 1, extra-after: 3}
  - hand = worth[dice[1]] + worth[dice[2]] + worth[dice[3]]
  - if: first
    then: allowed = min(tries, 3)
  - if: first or hand <= worst
    then: [worst = hand, loser = seat]
  - if: goal > 0
    then: score += hand
after-round:
  - if: goal == 0
    then: all.score[loser] += 1
lead: loser
end: goal > 0 and score >= goal
win: lowest
stock: {token: "goal > 0 ? 0 : min(hands, 100)"}
