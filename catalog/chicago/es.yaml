title: Chicago
summary: Los unos valen cien, los seises sesenta, y quien abre decide cuántas veces puedes tirar.
rules:
  aim: "{scoring, select, points {Sé el primero en llegar a {goal} puntos.} other {Evita tener la peor jugada, para llevarte el menor número de fichas.}}"
  turn-order: El turno pasa a la izquierda, y quien tuvo la peor jugada abre la siguiente ronda.
  throw: Empieza tu turno tirando los tres dados.
  turn-over: Si hay dos o tres seises, puedes convertir uno en un 1 y guardarlo, pero debes volver a tirar los otros seises. Hacerlo tras una tercera tirada te da una cuarta.
  limit: Quien abre tira hasta tres veces, y los demás no más veces que él. Una cuarta tirada de quien abre no sube el límite.
  scoring: "Suma tus últimos dados: 100 por un 1, 60 por un 6, y los demás lo que marcan. Tres unos, 300, son un Chicago. {scoring, select, points {Añade la jugada a tu total.} other {La peor jugada de la ronda se lleva una ficha.}} Entre jugadas iguales, es peor la posterior."
  end: "{scoring, select, points {El primero en tener {goal} puntos o más gana al instante.} other {Tras {hands, plural, one {una ronda} other {# rondas}} gana quien tenga menos fichas; quienes empatan comparten la victoria.}}"
notes:
  last-throw: No se puede convertir un 6 tras la última tirada permitida, salvo que sea la tercera.
options:
  scoring: Con `points`, las jugadas se suman y gana el primero en llegar a 1000.
captions:
  example: Quien abre se planta tras una tirada, y los demás solo tienen una. Con 10, la peor jugada es la suya.
  sixes: "Ana saca 6, 6 y 2, y guarda un 6 convertido en 1. Saca 4 y 1, guarda ese 1 y luego saca un 6: 260."
words:
  line: cada tirada, con todos los dados guardados entre paréntesis antes de la siguiente, como `6+3+1 (6+1) 4`; un 6 convertido se escribe como 1
  claimed: "{scoring, select, points {el total del jugador} other {el valor de la jugada}}"
  throws: Tiradas
