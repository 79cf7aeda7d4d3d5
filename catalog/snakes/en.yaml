title: Snakes and ladders
aliases: [Ladders]
summary: "Race to the top: every ladder is a short cut, and every snake a long way down."
options:
  overshoot: With `stay`, a throw past the goal does not move. With `bounce`, the rest is counted backwards.
captions:
  start: Everyone begins at the bottom left.
  first: Where a first throw of 5 leads.
