title: Solo halma
aliases: [Halma solitaire]
summary: "Just you and fifteen pawns: how few moves do you need to cross the star?"
differs:
  - Play as in Halma, but on your own, with one colour.
  - "Count your moves until all {pieces} pawns are in the camp opposite: the fewer, the better."
  - A step is one move, and so is a whole chain of jumps.
tip: >-
  Build a ladder down the middle: pawns with one free point between them. Send the rearmost pawns along it first, then
  take the ladder apart from the back.
variants: null
options: null
captions:
  setup: From the bottom arm to the top one.
  setup-three: null
words:
  tick: Count your moves with the spare pawn. Are you a squirrel, a frog or a snail?
  attempt: Try
  date: Date
  move-count: Moves
