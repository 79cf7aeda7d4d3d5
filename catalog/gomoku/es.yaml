title: Gomoku
aliases: [Cinco en raya]
summary: "Cinco en raya: se aprende en un minuto y está lleno de trampas."
options:
  size: Las casillas de cada lado del tablero; al elegir un tamaño no hay límite de fichas.
captions:
  setup: "El tablero vacío: se juega dentro de las casillas."
  row: La ficha de e5 completa una diagonal y gana.
