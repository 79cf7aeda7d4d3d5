title: Breakthrough draughts
summary: "A race through the enemy lines: the first king wins."
differs:
  - Play as in International draughts, but the first player to crown a king wins.
  - A piece that only passes through the far row while capturing does not win.
rules:
  crowning: "{crowning, select, at-once {A piece that reaches the far row becomes a king at once, and goes on capturing as a king if it can.} stop {A piece that reaches the far row stops there, even in a capture, and becomes a king.} other {A piece that ends its move on the far row becomes a king.}}{goal, select, king {} other { Turn it crown side up, or put a second piece on top.}}"
tip: Pieces are cheap here. Give away two or three, if that clears the way for one to run to the far row.
notes:
  tournament: null
