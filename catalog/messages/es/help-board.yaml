use: JUEGO
short: Imprimir solo el tablero de un juego
long: "Escribe el tablero en PDF, en partes para pegar si es mayor que el papel.\nEn SVG es un solo dibujo a tamaño real, con una capa para máquinas de corte."
examples: "coffret board goose --size 60cm\ncoffret board draughts --cell 30mm --format svg"
