use: GAME
short: Print a game's pieces alone
long: "Writes the pieces, dice and tokens, with spares. Give the same --size or --cell as for the board, and they fit it.\nAs SVG, the sheets lie one below another, with cut, fold and print on separate layers."
examples: "coffret pieces hats --players 2\ncoffret pieces reversi --duplex --drift 1.5x-2\ncoffret pieces draughts --cell 30mm --format svg"
