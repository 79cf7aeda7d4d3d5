title: Viva el once
summary: El bote crece y crece, hasta que alguien saca un 11.
rules:
  aim: Termina con más fichas que nadie.
  scoring: Con 11 te llevas todo el bote, y todos vuelven a poner {stake} fichas. Con menos, paga al bote lo que te falte para 11. Con 12, paga tantas fichas como haya en el bote.
  end: Nunca pagas más de lo que tienes, y sin fichas quedas fuera. La partida termina tras {rounds, plural, one {una ronda} other {# rondas}}, o cuando queda un solo jugador. Gana quien tenga más fichas; quienes empatan comparten la victoria. El bote no es para nadie.
notes:
  stake: Tras el último turno no se vuelve a poner. Si al poner gastas tu última ficha, quedas fuera.
captions:
  example: Un 7 cuesta cuatro fichas. El 12 dobla el bote hasta 16, y el 11 se lo lleva.
words:
  prepare: Cada uno recibe {tokens} fichas y pone {stake} en el bote.
  claimed: el número de fichas del jugador, tras volver a poner si toca
  take: Todo para ti
  double: Dóblalo
  thrown: Tirada
  pay: Pagas
