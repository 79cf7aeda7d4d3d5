title: Game of the goose
aliases: [Goose, Goose game]
summary: Waddle round the spiral to the nest, and hope that the next square is a kind one.
notes:
  bounce: >-
    {overshoot, select, bounce {A special square also works when you land on it counting backwards from the goal.} other
    {}}
captions:
  start: Everyone begins outside the spiral.
  goose: Where a throw of 2 leads from square 16.
words:
  pawn: "{n, plural, one {# goose} other {# geese}}"
