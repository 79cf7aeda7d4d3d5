title: Snakes and ladders to 100
aliases: [Chutes and Ladders, "Snakes and ladders, 100 squares"]
summary: "Ten rows of ten, seven ladders and seven snakes: who will be first to count to a hundred?"
differs:
  - Play as in Snakes and ladders, on a board of {goal} squares.
  - Everyone begins below square 1. The first to stop exactly on {goal} wins.
tip: Each row holds ten squares. Let a child say the number that the throw leads to, then count to check.
story: The game came from India to England in the 1890s, and the board of a hundred squares went round the world.
captions:
  start: Line up by the start. Your first step is square 1.
  first: "A first throw of 3 reaches a ladder: up to 24!"
