title: Hats in common
summary: Two against two, and every throw may move any hat of your team.
differs:
  - Play as in Hats in teams, but share your hats.
  - On your turn, move one of your own hats or one of your partner's. You play on as long as your team has a free hat.
  - A hat still goes back only to the house of its colour, and what is left of the throw brings a hat out of that one.
tip: When one of your team's hats has a big pile, both of you should use your throws on it. It gets home twice as fast.
