title: Serpientes y escaleras 100
aliases: [Serpientes y escaleras de 100 casillas, Chutes and Ladders]
summary: "Diez filas de diez, siete escaleras y siete serpientes: ¿quién contará primero hasta cien?"
differs:
  - Se juega como Serpientes y escaleras, en un tablero de {goal} casillas.
  - Todos salen de debajo de la casilla 1. Gana el primero que caiga justo en la {goal}.
tip: Cada fila tiene diez casillas. Deja que el niño diga a cuál llegará, y luego cuenta para comprobarlo.
story: El juego pasó de la India a Inglaterra hacia 1890, y su tablero de cien casillas dio la vuelta al mundo.
captions:
  start: En fila junto a la salida. El primer paso es la casilla 1.
  first: "Un 3 en la primera tirada lleva a una escalera: ¡a la 24!"
