title: El copión
unlisted: [El buen hombre]
summary: "Imita la tirada de quien abre: quedarse corto se paga, y pasarse se paga doble."
rules:
  aim: "Acércate todo lo que puedas a la tirada de quien abre la ronda: pierde quien sume más puntos de castigo."
  setup: "{prepare} Todos tiran un dado, y quien saque más abre la primera ronda."
  turn-order: Tira primero quien abre y luego los demás, en el sentido de las agujas del reloj; la ronda siguiente la abre el jugador de su izquierda.
  scoring: "Los demás buscan su total en el piano y cuentan los pasos hasta el hombrecito. Cada paso de menos cuesta un punto de castigo, y cada paso de más, dos. ¡Si clavas la meta, no te cuesta nada! Apunta tus puntos."
  end: "Tras la última ronda, se suman los puntos de castigo. Pierde quien tenga más, y ganan los demás. Si empatan varios, pierden juntos; si empatan todos, ganan todos."
tells:
  target: "Suma tus dados. Si abres tú, ese total es la meta de la ronda: pon el hombrecito en ese número y apúntalo en la columna «Meta». No tienes castigo."
leads:
  target: La meta.
  scoring: La cuenta.
notes:
  totals: "Solo cuenta el total, no lo que marca cada dado."
options:
  rounds: Cuántas rondas se juegan; si no se indica, una por jugador.
tip: "Los niños avanzan un dedo hasta el hombrecito contando en voz alta: 1, 2, 3 si se quedan cortos, o 2, 4, 6 si se pasan."
story: "Con tres dados, el 10 sale algo más a menudo que el 9. Galileo lo explicó hace unos 400 años: hay 27 maneras de sacar 10, y solo 25 de sacar 9."
captions:
  example: "{name-1} abre y fija la meta en 10. A {name-2}, con 7, le faltan tres pasos: 3 puntos. A {name-3}, con 12, le sobran dos: 4 puntos."
words:
  prepare: "El tapete va en el centro, con el hombrecito junto al piano. Se apuntan los nombres en la hoja de puntos."
  claimed: "el total de puntos de castigo del jugador"
  below: "por paso de menos"
  above: "por paso de más"
  target: Meta
  fellow: "{n, plural, one {# hombrecito} other {# hombrecitos}}"
