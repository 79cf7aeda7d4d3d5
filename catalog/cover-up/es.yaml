title: Tapa los números
summary: Esconde los números del 1 al 9 bajo tus fichas, mientras los dados te dejen.
rules:
  aim: Deja destapado lo menos posible.
  turn-order: Sigues tirando mientras puedas tapar un número; luego el tapete pasa a la izquierda. El primer jugador abre cada ronda.
  throw: Tira los dos dados mientras el 7, el 8 o el 9 siga libre, y solo uno cuando los tres estén tapados.
  cover: Tras cada tirada debes tapar, si puedes, la suma de los dados, o los números de los dos, o el de uno solo. Tú eliges.
  open: Solo se puede tapar un número del 1 al 9 que siga libre.
  scoring: "Cuando no puedas tapar nada, has terminado: suma a tu total los números libres y despeja el tapete. Si tapas los nueve, terminas con 0."
captions:
  example: "Un 2 y un 5 tapan el 2 y el 5, o el 7. Al final quedan libres 1, 3, 4, 8 y 9: 25 puntos."
words:
  prepare: Ese jugador toma el tapete, con los nueve números libres, y nueve fichas.
  line: una tirada y lo que tapa, por ejemplo `2+5 @7` o `2+5 @2 @5`; una tirada sola termina la serie
  claimed: el total de las series que el jugador ha terminado
  one-die: "¿7, 8 y 9 tapados? Sigue con un dado."
