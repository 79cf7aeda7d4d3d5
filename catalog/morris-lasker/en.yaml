title: Lasker morris
aliases: [Ten men's morris]
summary: "Morris with a choice at every turn: bring in a new piece, or move one that is already there."
options:
  pieces: How many pieces each player has; ten is a common choice.
captions:
  move: White opens a mill with pieces still in hand.
