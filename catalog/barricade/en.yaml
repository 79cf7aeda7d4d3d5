title: Roadblocks
aliases: [Barricade, Malefiz]
summary: One pawn at the top is all you need, but everyone keeps dropping barricades in your way.
notes:
  six: "{has-again, select, no {A 6 gives no extra throw.} other {}}"
  house: A pawn never walks back into a house, and no barricade may go there.
options:
  seats: Each player's colour, in playing order, such as “green yellow blue red”.
tip: >-
  Drop a barricade just in front of the leader, or just behind your own pawn as a shield. Bring out several pawns, so
  that more of your throws are useful.
story: "This is a young classic: it was first published in 1960."
captions:
  start: The start for four. The crown is the goal.
  blocked: With a 3, Red cannot pass the barricade.
  take: With a 2, Red lands on it and puts it somewhere else.
