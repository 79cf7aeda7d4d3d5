title: El buen hombre
summary: "Imita la tirada de quien abre: quedarse corto se paga, y pasarse se paga doble."
rules:
  aim: No seas quien más paga.
  turn-order: El turno pasa a la izquierda; el primer jugador abre la primera ronda, el segundo la siguiente, y así sucesivamente.
  scoring: La suma de quien abre es la meta de la ronda. Los demás pagan al bote una ficha por cada punto de menos, o dos por cada punto de más. Quien acierta no paga nada. Anota lo que pagas.
  end: La partida termina tras {round-per-player, select, yes {una ronda por jugador} other {{rounds, plural, one {una ronda} other {# rondas}}}}. Pierde quien más ha pagado y ganan los demás; si todos han pagado lo mismo, todos ganan.
notes:
  totals: "Solo se comparan las sumas, no cada dado. Nadie se arruina: toma prestado del bote si hace falta."
options:
  rounds: Cuántas rondas se juegan; si no se indica, una por jugador.
captions:
  example: La meta es 10. Tres puntos de menos cuestan tres fichas; dos de más cuestan cuatro.
words:
  prepare: Reparte las fichas y escribe los nombres en la hoja de puntos.
  claimed: el total de fichas que el jugador lleva pagadas
  below: por punto de menos
  above: por punto de más
  target: Meta
