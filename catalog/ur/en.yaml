title: The royal game of Ur
aliases: [Game of Ur]
summary: On a board from ancient Sumer, pounce on enemy pieces and march them off as prisoners.
notes:
  rosettes: "{has-bonus, select, no {The rosettes are only decoration in this game.} other {}}"
  rank: "{stacks, select, yes {An officer that is freed is still an officer.} other {}}"
options:
  pieces: How many pieces each player has, usually 5 or 7.
captions:
  start: White's side is row 1, Black's is row 3.
  enter: A 5 enters a piece on the shared row.
  carry: Black has moved from b2 to e2 with a white prisoner, and freed the black piece beneath.
  officer: With a 2, the officer goes back to capture.
