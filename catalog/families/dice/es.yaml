rules:
  setup: Todos tiran un dado, y quien saca más será el primer jugador. {prepare}
  turn-order: Empieza el primer jugador, y el turno pasa a la izquierda.
  throw: "{one-throw, select, yes {En tu turno, tira una vez {dice, plural, one {el dado} other {los # dados juntos}}.} other {En tu turno, tira tantas veces como digan estas reglas.}}"
  keep: Puedes guardar los dados que quieras de los que hay en la mesa y volver a tirar todos los demás. Un dado guardado se puede tirar más tarde en el mismo turno.
  end: "{has-rounds, select, yes {{rounds, plural, one {La partida termina cuando todos han jugado una vez.} other {La partida termina tras # rondas. En una ronda, cada uno juega una vez.}}} other {La partida termina cuando se alcanza el objetivo.}} {win, select, highest {Gana el total más alto; quienes empatan comparten la victoria.} lowest {Gana el total más bajo; quienes empatan comparten la victoria.} not-highest {Pierde el total más alto y ganan todos los demás; si todos empatan, todos ganan.} not-lowest {Pierde el total más bajo y ganan todos los demás; si todos empatan, todos ganan.} other {Gana quien sigue en juego.}}"
  notation: "Escribe una línea por turno: {line}.{by-total, select, yes { La suma puede sustituir a los dados.} other {}}"
  claim: El número que sigue a `=` debe ser {claimed}. Se puede omitir.
  position: "Una posición indica el número de quien juega y luego lo que tienen los jugadores: `{start-position}`."
options:
  rounds: Cuántas rondas se juegan.
  tokens: Cuántas fichas recibe cada jugador.
words:
  prepare: Escribe los nombres, en orden de juego.
  line: "{one-throw, select, yes {{dice, plural, one {el número que sale} other {los dados, unidos por `+`}}} other {sus tiradas en orden{dice, plural, one {} other {, con los dados de cada una unidos por `+`}}}}"
  claimed: el total del jugador al acabar su turno
  red-die: "{n, plural, one {# dado rojo} other {# dados rojos}}"
  black-die: "{n, plural, one {# dado negro} other {# dados negros}}"
  pot: Bote
  reached: Total común
