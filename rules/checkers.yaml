extends: draughts
first: black
notation: numbers
