title: Cover-up
summary: Hide the numbers 1 to 9 under your tokens, for as long as the dice allow.
rules:
  aim: Leave as little as you can uncovered.
  turn-order: You go on throwing for as long as you can cover a number; then the mat passes to the left. The first player begins every round.
  throw: Throw both dice while 7, 8 or 9 is still open, and only one die once all three are covered.
  cover: After each throw you must, if you can, cover the sum of the dice, or the numbers of both dice, or the number of just one. The choice is yours.
  open: Only a number from 1 to 9 that is still open can be covered.
  scoring: "When you can cover nothing, your go is over: add the open numbers to your score, and clear the mat. Covering all nine ends your go with 0."
captions:
  example: "A 2 and a 5 can cover 2 and 5, or 7. In the end 1, 3, 4, 8 and 9 stay open: 25 points."
words:
  prepare: That player takes the mat, with all nine numbers open, and nine tokens.
  line: one throw and what it covers, such as `2+5 @7` or `2+5 @2 @5`; a throw alone ends the go
  claimed: the player's total from the goes that are over
  one-die: "7, 8 and 9 covered? Go on with one die."
