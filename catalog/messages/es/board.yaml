no-cell: El tablero no tiene la casilla «{name}».
twice: Dos casillas se llaman «{name}».
too-many: Un tablero tiene como mucho {limit} casillas.
empty: Este tablero no tiene casillas.
