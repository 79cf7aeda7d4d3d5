rules:
  aim: Pick sticks out of the heap without making any other stir, and collect the most points.
  supply: >-
    There are {sticks} sticks, worth {points} points in all, and each can be taken only once in a round. Its band
    shows what it is worth.
  setup: >-
    Stand the sticks on the table in a bundle, and let go all at once so that they fall every way. A poor fall may be
    done again once, if everyone agrees. Mind the points: keep them away from faces.
  turn-order: >-
    Players take turns clockwise, and each new round is begun by the next player. Agree on who begins the first.
  picking: >-
    Take one stick after another for as long as no other stick moves. Lift it, slide it, or press on its tip to make
    it rise. At the slightest wobble of another, your turn is over. You may stand up, but not walk round the table.
  helper: >-
    {helped, select, yes {You may lift sticks with a stick worth {helpers} points, but only if you took it yourself in
    this round.} other {Use your fingers alone, never another stick.}}
  end: >-
    A round ends when the table is empty, and everyone writes down their points. After {rounds, plural, one {one
    round} other {# rounds}}, the highest total wins; players who tie share the win.
  notation: >-
    Write the points of the sticks taken, in order, or `0` for none; `*` marks one lifted with a helper. A position
    such as `2:R1:S70,49:L20,3,3:H1` gives who plays, the round, the scores, the sticks left and who has a helper.
  total: >-
    A whole round may instead be written as one line for each player, such as `total 75`, and these must add up to
    {points}.
notes:
  disturbed: "A stick that disturbs another is not taken: leave it on the table."
options:
  rounds: How many rounds are played.
words:
  skewers: "{sticks} wooden skewers to wrap the bands round"
  head-sticks: Sticks
  head-each: Points each
  head-together: Together
  no-such-stick: No stick is worth {value}.
  none-left: >-
    {n, plural, one {The only stick worth {value} has} other {All # sticks worth {value} have}} already been taken.
  no-helper: This player had no helper for `{value}*`.
  total-too-late: This round was begun stick by stick, and is not over.
  total-missing: This player's total for the round is still missing.
  total-sum: These make {sum}; the earlier lines leave {rest}.
