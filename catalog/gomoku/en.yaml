title: Gomoku
aliases: [Five in a row]
summary: "Five in a row: learnt in a minute, and full of traps."
options:
  size: The squares along each side of the board; choosing a size lifts any limit on discs.
captions:
  setup: "The empty board: discs go inside the squares."
  row: The disc on e5 completes a diagonal, and wins.
