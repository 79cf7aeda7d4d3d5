title: Snakes and Ladders with Tokens
summary: Ladders cost you, snakes pay you, and the first to the top takes the pot.
options:
  tokens: What each player has kept from the last game, in playing order, such as `23 17`.
