family: dice
values: {dead: 16, supply: 2 * players + 1}
each: {held: 0}
shared: {middle: supply, worst: 0, best: 0, loser: 1, giver: 1}
score: held
claim: sum(throws)
before-round: [worst = dead, best = 0, giver = next.seat]
turn:
  - repeat:
      may-stop: {if: len(throws) == 2 or len(throws) >= 4, rule: third-throw}
      must-stop: {if: sum(throws) >= dead, rule: dead}
  - if: sum(throws) >= dead
    then: [loser = seat, end-round]
    else:
      - if: sum(throws) <= worst
        then: [worst = sum(throws), loser = seat]
      - if: sum(throws) > best
        then: [best = sum(throws), giver = seat]
after-round:
  - if: middle > 0
    then: pay 1 from middle to all.held[loser]
    else: pay 1 from all.held[giver] to all.held[loser]
lead: loser
out: middle == 0 and held == 0
end: playing == 1
win: not-highest
explain: [scoring, second-half]
show: [middle]
stock: {match: supply}
