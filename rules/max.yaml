family: dice
dice: 2
values:
  calls: [31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 21]
  reveals: 5
each: {tokens: 0}
shared: {revealed: 0}
score: tokens
turn:
  - bluff:
      order: calls
      loser: [tokens += 1, revealed += 1]
      best: [tokens = 0, revealed += 1]
end: revealed == reveals
win: lowest
explain: []
stock: {token: "min(reveals, 100)"}
