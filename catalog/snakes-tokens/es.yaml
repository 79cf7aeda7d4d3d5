title: Serpientes y escaleras con fichas
summary: Las escaleras cuestan, las serpientes pagan y el primero en llegar arriba se lleva el bote.
options:
  tokens: Lo que cada uno conserva de la partida anterior, por orden de juego, por ejemplo `23 17`.
