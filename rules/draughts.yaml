family: draughts
