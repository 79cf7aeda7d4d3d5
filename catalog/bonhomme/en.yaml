title: The good fellow
summary: "Copy the leader's throw: too little costs you, and too much costs double."
rules:
  aim: Do not be the one who pays the most.
  turn-order: The turn passes to the left; the first player leads the first round, the second player the next, and so on.
  scoring: The leader's total is the target for the round. Everyone else pays the pot one token for each point below it, or two for each point above it. Hit it exactly, and you pay nothing. Note what you paid.
  end: The game ends after {round-per-player, select, yes {one round per player} other {{rounds, plural, one {one round} other {# rounds}}}}. Whoever has paid the most loses, and everyone else wins; if all have paid the same, all win.
notes:
  totals: "Only totals are compared, not single dice. Nobody runs out: borrow from the pot if you need to."
options:
  rounds: How many rounds are played; one per player unless you say otherwise.
captions:
  example: The target is 10. Three points too few cost three tokens; two too many cost four.
words:
  prepare: Share out the tokens, and write the names on the score sheet.
  claimed: all the tokens that the player has paid so far
  below: per point below
  above: per point above
  target: Target
