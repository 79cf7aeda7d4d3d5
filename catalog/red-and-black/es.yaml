title: Rojo y negro
summary: Los dados rojos dan, y los negros quitan.
rules:
  aim: Consigue más puntos que nadie en {rounds} rondas.
  throw: "En tu turno, tira una vez los cuatro dados: dos rojos y dos negros."
  scoring: Tu total sube con los dos dados rojos y baja con los dos negros. Puede quedar por debajo de cero.
captions:
  example: Rojos 6 y 2 contra negros 3 y 1 dan 8 − 4, es decir, 4 puntos.
words:
  line: los dos dados rojos y luego los dos negros, por ejemplo `6+2+3+1`
