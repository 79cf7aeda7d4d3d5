family: dice
dice: 2
by-total: true
values: {stake: 2}
each: {tokens: 20}
shared: {pot: 0}
score: tokens
rounds: 5
before-game:
  - each-player: pay stake from tokens to pot
turn:
  - throw
  - if: total < 11
    then: pay 11 - total from tokens to pot
  - if: total == 12
    then: pay pot from tokens to pot
  - if: total == 11
    then:
      - pay pot from pot to tokens
      - if: round < rounds or not last
        then:
          - each-player: pay stake from tokens to pot
out: tokens == 0
end: playing == 1
show: [pot]
stock: {token: "min(tokens, 50) * players"}
