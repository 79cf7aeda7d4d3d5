rules:
  setup: Everyone throws a die, and the highest becomes the first player. {prepare}
  turn-order: The first player begins, and the turn passes to the left.
  throw: "{one-throw, select, yes {On your turn, throw {dice, plural, one {the die} other {the # dice together,}} once.} other {On your turn, throw as often as these rules say.}}"
  keep: You may keep any of the dice that are showing, and throw all the others again. A die that you kept may still be thrown later in the turn.
  end: "{has-rounds, select, yes {{rounds, plural, one {The game ends when everyone has had a turn.} other {The game ends after # rounds. In a round, everyone plays once.}}} other {The game ends when the aim is reached.}} {win, select, highest {The highest score wins, and players who tie share the win.} lowest {The lowest score wins, and players who tie share the win.} not-highest {The highest score loses and everyone else wins; if all tie, all win.} not-lowest {The lowest score loses and everyone else wins; if all tie, all win.} other {Whoever is still in wins.}}"
  notation: "Write one line per turn: {line}.{by-total, select, yes { The total may stand for the dice.} other {}}"
  claim: The number after `=` must be {claimed}. You may leave it out.
  position: "A position gives the seat that plays next, then what the players have: `{start-position}`."
options:
  rounds: How many rounds are played.
  tokens: How many tokens each player gets.
words:
  prepare: Write down the names, in playing order.
  line: "{one-throw, select, yes {{dice, plural, one {the number thrown} other {the dice, joined by `+`}}} other {its throws in order{dice, plural, one {} other {, the dice of each joined by `+`}}}}"
  claimed: the player's total once the turn is over
  red-die: "{n, plural, one {# red die} other {# red dice}}"
  black-die: "{n, plural, one {# black die} other {# black dice}}"
  pot: Pot
  reached: Common total
