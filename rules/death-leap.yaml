family: dice
dice: 2
by-total: true
values: {nearest: 30, farthest: 60, width: 7}
shared: {chasm: 0, reached: 0}
turn:
  - if: chasm == 0
    then:
      - announce: {from: nearest..farthest, rule: chasm}
      - chasm = choice
      - reached = 0
    else:
      - throw
      - score = reached + total
      - if: score < chasm
        then: reached = score
      - if: score in chasm..chasm + width
        then: out
      - if: score > chasm + width
        then: [chasm = 0, again]
end: playing == 1
win: still-in
show: [chasm, reached]
stock: {token: 3}
explain: [chasm, throw, scoring]
