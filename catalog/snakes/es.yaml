title: Serpientes y escaleras
aliases: [Escaleras y serpientes]
summary: "Corre hasta la cima: cada escalera es un atajo y cada serpiente, un buen resbalón."
options:
  overshoot: Con `stay`, una tirada que se pasa de la meta no mueve. Con `bounce`, el resto se cuenta hacia atrás.
captions:
  start: Todos empiezan abajo a la izquierda.
  first: Adónde lleva una primera tirada de 5.
