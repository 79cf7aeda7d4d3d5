title: The Game of the Goose
aliases: [Goose, Game of the Goose, Goose game]
summary: Waddle round the spiral to the nest, and hope that the next square is a kind one.
notes:
  bounce: >-
    {overshoot, select, bounce {A special square also works when you land on it counting backwards from the goal.} other
    {}}
captions:
  start: Everyone begins outside the spiral.
  fly: "A 4 from square 10: the geese on 14 and 18 carry you on to 22."
words:
  pawn: "{n, plural, one {# goose} other {# geese}}"
