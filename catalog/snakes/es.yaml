title: Serpientes y escaleras
aliases: [Escaleras y serpientes]
summary: "Corre hasta la cima: cada escalera es un atajo y cada serpiente, un buen resbalón."
variants:
  overshoot=stay: Si te pasas de la {goal}, te quedas donde estabas.
  overshoot=bounce: Si te pasas, llega hasta la {goal} y retrocede lo que te sobre.
labels:
  overshoot: Si te pasas de la meta
  overshoot=stay: Sin rebote
  overshoot=bounce: Con rebote
options:
  overshoot: Qué ocurre cuando una tirada se pasa de la meta.
tip: El camino cambia de sentido en cada fila. Antes de que mueva un peque, busca con él el número siguiente.
story: El juego viene de la India, donde las escaleras eran las buenas acciones y las serpientes, las malas.
captions:
  start: Esperar junto a la casilla 0 es como estar en ella.
  first: "Un 5 en la primera tirada lleva a una escalera: ¡arriba!"
words:
  sign-goal: Meta
