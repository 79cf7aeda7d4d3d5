title: Solo halma
aliases: [Halma solitaire]
summary: "Just you and fifteen pawns: how few moves do you need to cross the star?"
notes:
  one-move: A chain of jumps counts as one move, however long it is.
options: null
captions:
  setup: From the bottom arm to the top one.
  setup-three: null
