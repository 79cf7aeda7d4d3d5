title: Reversi
summary: "Atrapa una línea de fichas y voltéala a tu color: nada está decidido hasta la última casilla."
notes:
  one-line: A diferencia del juego moderno, una jugada nunca voltea más de una línea.
captions:
  setup: Las cuatro primeras fichas.
  enclosing: Una ficha en f5 atrapa e5, que se voltea.
  turning: Rojo cierra dos líneas en f3 y elige la fila.
