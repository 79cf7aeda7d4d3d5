rules:
  aim: Sé el primero en alinear {length} fichas de tu color, y corta a tiempo las filas rivales.
  setup: >-
    El tablero empieza vacío. Cada jugador toma {pieces, plural, =0 {un color, con tantas fichas como necesite} other
    {un color y # fichas}}.
  turn-order: >-
    Se juega por turnos, y {first, select, Blancas {empiezan las blancas} Negras {empiezan las negras} other {empieza
    {first}}}.
  placing: >-
    {per-turn, plural, one {En tu turno, pon una ficha en una casilla vacía del tablero. Después ya no se mueve, y no
    puedes pasar.} other {En tu turno, pon # fichas en casillas vacías; en el primer turno de la partida, solo una.
    Después ya no se mueven, y no puedes pasar.}}
  dropping: Una ficha se pone en la fila de abajo o justo encima de otra.
  capture: >-
    Si tu ficha nueva y otra tuya encierran exactamente {run, plural, one {una ficha rival} other {# fichas rivales}} en
    línea recta, {run, plural, one {retírala} other {retíralas}} del tablero. Una misma ficha puede capturar en varias
    direcciones a la vez. {captures, plural, =0 {} one {La primera captura gana la partida.} other {Lograr # capturas
    también gana la partida.}}
  row: >-
    Ganas en cuanto {length} fichas tuyas quedan seguidas en línea recta: horizontal, vertical o diagonal. Una fila más
    larga {exact, select, yes {no cuenta} other {también gana}}.
  draw: Si {pieces, plural, =0 {el tablero se llena} other {se acaban las fichas}} y nadie ha ganado, hay empate.
  notation: >-
    Anota la casilla de cada ficha con su columna y su fila: `c3`. Una posición dice quién juega y luego las casillas de
    cada bando: `{first-key}:{first-key}c3:{second-key}b2`. {pieces, plural, =0 {} other {Añadir `+20` a una lista dice
    cuántas fichas le quedan a ese bando.}}
notes:
  bracket: >-
    {run, plural, =0 {} other {Solo captura la ficha recién puesta. No hay peligro en colocarse entre fichas rivales.}}
  stay-out: >-
    {run, plural, =0 {} other {{pieces, plural, =0 {} other {Las fichas capturadas no vuelven al juego.}} Una casilla
    que queda libre puede usarse de nuevo.}}
