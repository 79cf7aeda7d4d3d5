family: chase
dice: {again: 6}
pieces: 4
duel: [green, blue]
safe: grey
room: 3
winner: prisoners
