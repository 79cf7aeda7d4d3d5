title: Ventanas de castillo, granja y cárcel
aliases: [Ventanas]
summary: "Seis cristales, cuatro o dos: elige tu ventana y confía en los dados."
rules:
  aim: Saca el número de tu ventana tantas veces como puedas, en tres rondas.
  throw: En tu turno, tira tres veces los tres dados. Nunca se guarda ninguno.
  window: "Justo después de tu primera tirada, elige una ventana que aún no hayas jugado: el 6 del castillo, el 4 de la granja o el 2 de la cárcel."
  scoring: Cada dado que muestre tu ventana, en cualquiera de las tres tiradas, vale un punto.
captions:
  example: Cuatro seises dan cuatro puntos al castillo; tres cuatros dan tres a la granja.
words:
  line: la primera tirada, la ventana y las otras dos tiradas, por ejemplo `6+2+6 @6 1+6+3 6+5+5`
  castle: Castillo
  farm: Granja
  prison: Cárcel
