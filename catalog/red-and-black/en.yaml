title: Red and black
summary: The red dice give, and the black dice take away.
rules:
  aim: Have the most points after {rounds} rounds.
  throw: "On your turn, throw all four dice once: two red and two black."
  scoring: Your score goes up by the two red dice and down by the two black ones. It may drop below zero.
captions:
  example: Red 6 and 2 against black 3 and 1 make 8 − 4, which is 4 points.
words:
  line: the two red dice, then the two black, such as `6+2+3+1`
