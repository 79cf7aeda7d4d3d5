title: Morris
aliases: [Merels, Mills]
summary: Line up three pieces, snatch one of your opponent's, and do it again.
captions:
  setup: "The empty board: pieces go on the points."
  move: One step along a line.
  mill: White closes a mill on g1, and takes e5.
  protection: "White takes e4: the black mill is safe."
  flying: With three pieces, White flies to b6.
