family: flipping
turn: one
