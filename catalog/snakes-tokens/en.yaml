title: Snakes and ladders with tokens
summary: Ladders cost you, snakes pay you, and the first to the top takes the pot.
options:
  tokens: What each player has kept from the last game, in playing order, such as `23 17`.
