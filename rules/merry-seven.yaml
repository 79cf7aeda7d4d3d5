family: dice
dice: 2
by-total: true
values:
  left: [2, 4, 6, 9, 11]
  right: [3, 5, 8, 10, 12]
  seven_waits: true
each: {tokens: 20}
score: tokens
rounds: 5
turn:
  - if: seat < players
    then:
      - stake: {on: 2..12, purse: tokens}
    else:
      - throw
      - settle:
          purse: tokens
          stays: choice == 7 and total != 7 and seven_waits
          pays:
            - {if: choice == 7 and total == 7, times: 3}
            - {if: choice in left and total in right, times: 2}
            - {if: choice in right and total in left, times: 2}
must-pass: seat < players and tokens == 0
out: seat < players and tokens + staked == 0
end: all.tokens[players] <= 0 or playing == 1
after-game:
  - each-player: tokens += staked
explain: [stake, throw, scoring, seven]
stock: {token: "min(tokens, 50) * players"}
