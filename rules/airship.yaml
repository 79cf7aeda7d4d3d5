family: dice
each: {tokens: 6}
shared:
  compartment: [0, 0, 0, 0, 0]
  gondola: 0
score: tokens
turn:
  - throw
  - if: die == 6
    then: pay 1 from tokens to gondola
    else:
      - if: compartment[die] == 0
        then: pay 1 from tokens to compartment[die]
        else: pay 1 from compartment[die] to tokens
out: tokens == 0
end: playing == 1
after-game:
  - each-player: pay gondola from gondola to tokens
win: still-in
show: [gondola]
stock: {token: tokens * players}
