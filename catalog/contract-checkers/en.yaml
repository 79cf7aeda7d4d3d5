title: Contract checkers
summary: Draughts with reinforcements, who come in just when you need them.
notes:
  reserve: "Men in reserve still count as yours: with an empty board you play on, if one can enter. In a position, `@1` among a side's squares leaves it one in reserve."
options:
  entry: White's entry square, on the back row. Black's is opposite.
captions:
  entry: A man enters
