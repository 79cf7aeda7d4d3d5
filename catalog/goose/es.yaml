title: Juego de la oca
aliases: [Oca, La oca]
summary: Recorre la espiral hasta el nido, y ojalá la próxima casilla sea de las buenas.
notes:
  bounce: >-
    {overshoot, select, bounce {Una casilla especial también vale si caes en ella al rebotar en la meta.} other {}}
captions:
  start: Todos empiezan por fuera de la espiral.
  goose: Adónde lleva un 2 desde la casilla 16.
words:
  pawn: "{n, plural, one {# oca} other {# ocas}}"
