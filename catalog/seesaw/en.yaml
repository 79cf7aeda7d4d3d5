title: The seesaw
summary: "Up, down, up again: seven throws, and three of them pull you down."
rules:
  aim: Finish your seven throws with the highest score.
  throw: On your turn, throw the die seven times, one throw after another.
  scoring: The third, fifth and seventh throws count against you; all the others count for you. Your score may drop below zero.
captions:
  example: 3 + 5 − 1 + 6 − 2 + 2 − 4 makes 9. Ben is less lucky.
words:
  line: the seven throws, such as `3 5 1 6 2 2 4`
  plus: "+ add"
  minus: "− take away"
