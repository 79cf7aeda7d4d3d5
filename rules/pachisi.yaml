family: circuit
dice: {again: 6}
pieces: 4
duel: [A, C]
enter: {on: 6, duty: never, barred: true, already: true}
safe: grey
pairs: block
