title: Snakes and Ladders
aliases: [Ladders]
summary: "Race to the top: every ladder is a short cut, and every snake a long way down."
options:
  overshoot: With `stay`, a throw past the goal does not move. With `bounce`, the rest is counted backwards.
captions:
  start: Everyone begins at the bottom left.
  climb: A 4 from square 1 ends on 5, and the ladder leads up to 26.
