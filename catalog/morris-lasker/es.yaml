title: Molino de Lasker
aliases: [Molino Lasker]
summary: "El molino con una elección en cada turno: poner una ficha nueva o mover una que ya está."
options:
  pieces: Cuántas fichas tiene cada jugador; a menudo se usan diez.
captions:
  move: Las blancas abren un molino con fichas aún en la mano.
