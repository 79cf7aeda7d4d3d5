use: JUEGO
short: Imprimir solo las piezas de un juego
long: "Escribe las piezas, los dados y las fichas, con repuestos. Con el mismo --size o --cell que el tablero, encajan en él.\nEn SVG las hojas van una debajo de otra, con el corte, el pliegue y la impresión en capas distintas."
examples: "coffret pieces hats --players 2\ncoffret pieces reversi --duplex --drift 1.5x-2\ncoffret pieces draughts --cell 30mm --format svg"
