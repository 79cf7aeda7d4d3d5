title: La lotería
summary: Diez números de la suerte en tu boleto, cinco rojos y cinco negros.
rules:
  aim: Sé el primero en tachar todos los números de tu boleto.
  throw: "En tu turno, tira una vez los cuatro dados: dos rojos y dos negros."
  scoring: "Los dados rojos forman un número rojo y los negros uno negro, en cualquier orden: 2 y 1 forman 12. Tacha los que sigan en tu boleto. Un dado rojo nunca se junta con uno negro."
  end: El primero al que no le quede nada por tachar gana al instante.
captions:
  example: Ana tacha el 12 rojo y el 56 negro. El 1 rojo y el 2 negro de Luis no forman nada.
words:
  prepare: Cada uno toma un boleto, que lleva {numbers}, una vez en rojo y otra en negro.
  line: los dos dados rojos y luego los dos negros, por ejemplo `2+1+5+6`
  claimed: la cantidad de números que el jugador lleva tachados
