title: Giveaway draughts
aliases: [Losing draughts]
summary: Whoever loses everything wins, and giving pieces away is harder than it looks.
options:
  blocked: Whether a player who has pieces but no move `wins` or `loses`.
