title: Reversi
summary: Trap a line of discs and turn it to your colour; nothing is settled until the last square.
notes:
  one-line: Unlike the modern game, a move never turns more than one line.
captions:
  setup: The first four discs.
  enclosing: A disc on f5 traps e5, which is turned.
  turning: Red closes two lines on f3, and chooses the row.
