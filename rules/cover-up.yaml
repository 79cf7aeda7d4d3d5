family: dice
dice: 2
each: {open: 1..9}
rounds: 5
turn:
  - throw: "max(open) >= 7 ? 2 : 1"
  - pick:
      from: open
      most: 2
      rule: open
      allow:
        cover: chosen == [total] or len(without(chosen, dice)) == 0
  - open = without(open, chosen)
  - if: len(chosen) > 0 and len(open) > 0
    then: again
    else: [score += sum(open), open = 1..9]
win: lowest
stock: {token: 9}
