title: Reversi moderno
aliases: [Othello, Otelo]
summary: El reversi de los torneos, donde una sola ficha puede voltear líneas en todas las direcciones.
notes:
  one-line: null
  tally: En un resultado de torneo, las casillas vacías son para el ganador, o la mitad para cada uno si hay empate.
captions:
  turning: Las negras cierran dos líneas en f3 y voltean las dos.
