family: dice
dice: 3
by-total: true
values: {limit: 66}
shared: {reached: 0}
turn:
  - throw
  - reached += total
  - score = reached
end: reached >= limit
win: not-highest
show: [reached]
stock: {token: 1}
