use: GAME
short: List the legal moves of a position
long: Lists the legal moves, one per line, as a record writes them. A game with dice needs --throw.
examples: "coffret moves draughts\ncoffret moves draughts-polish --position W:WK46:B15,18,32\ncoffret moves barricade --throw 4"
throw: the `THROW`, such as 4 or 3+5
