use: GAME
short: Print a game's board alone
long: "Writes the board as a PDF, in parts to glue together if it is larger than the paper.\nAs SVG, it is one drawing at true size, with a layer for a cutting machine."
examples: "coffret board goose --size 60cm\ncoffret board draughts --cell 30mm --format svg"
