title: Roadblocks
aliases: [Barricade, Malefiz]
summary: One pawn at the top is all you need, but everyone keeps dropping barricades in your way.
notes:
  six: "{has-again, select, no {A 6 gives no extra throw.} other {}}"
  house: A pawn never walks back into a house, and no barricade goes there.
options:
  seats: Each player's colour or letter, in playing order, such as `green yellow blue red`.
captions:
  start: Ready to start, with four players.
  blocked: A 3 cannot take red over the barricade.
  take: A 2 lands on it, and red puts it down on g3.
