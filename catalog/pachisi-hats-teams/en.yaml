title: Pachisi with hats, in teams
summary: "Two against two: move your partner's hats, rescue them, and even give them a lift."
differs:
  - Play as in Pachisi with hats, two against two.
  - Partners sit opposite, never catch each other, and free each other's hats.
  - Move or bring out a hat of either colour. You get {tries} tries only if your team has no free hat on the track.
  - A hat may carry a partner's hat from its square, but neither may enter a lane or pass its own.
  - The first team with all its hats home wins.
tip: "Land on your partner's square whenever you can: one throw then moves two hats."
captions:
  lift: With a 3, Red carries Green to a safe square.
