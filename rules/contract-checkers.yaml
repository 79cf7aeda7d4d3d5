extends: draughts
reserve: {men: 2, entry: a1}
