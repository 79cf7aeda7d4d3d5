title: Damas de Navidad
unlisted: [Renos y duendes]
summary: "Renos contra duendes: ¿quién quedará en el tablero cuando llegue Papá Noel?"
differs:
  - ¡Renos contra duendes! En estas damas las fichas también comen hacia atrás, y la dama vuela.
  - Se juega en las casillas oscuras. Empiezan los renos.
  - Después de comer, la dama elige dónde caer detrás de la ficha.
  - "Solo se gana comiéndolo todo: si alguien no puede mover, son tablas."
  - "{men, plural, =20 {} other {El tablero es más pequeño, y cada uno tiene {men} fichas.}}"
rules:
  squares: Se juega frente a frente, solo en las casillas oscuras.
  turn-order: Empiezan los renos y luego se juega por turnos. No se puede pasar.
  man-capture: Salta una ficha contraria vecina, {man-jumps}, hasta la casilla vacía de detrás.
  capture-continue: Mientras la misma ficha pueda comer, sigue saltando, aunque tenga que girar.
  king-capture: "{range, select, flying {La dama come desde lejos, una ficha por salto, y cae detrás, en {landing, select, next {la primera casilla, si está vacía} any {cualquier casilla vacía de esa línea} other {una casilla vacía de esa línea}}.} other {La dama come una ficha vecina, {king-jumps}.}}"
  notation: "Anota la salida y la llegada: `d4-e5`, o `c3xe5` si hay captura. En la posición `W:Wc3,Ke5:Bf6`, W son los renos, que mueven, B los duendes y K una dama."
variants:
  size=8: "Sin las casillas del borde quedan 8 × 8: 12 fichas cada uno, en 3 filas."
  size=10: "Imprime el tablero de 10 × 10, para 20 fichas cada uno."
labels:
  size: Tablero
  size=8: Tablero pequeño
  size=10: Tablero grande
options:
  size: En el tablero pequeño la partida es más corta y las casillas son más grandes.
tip: "Avanza en grupo: sin huecos, nadie te salta."
story: null
notes:
  family: "{blocked, select, draws {{free, select, yes {Son reglas caseras: en los clubes hay que comer el máximo de fichas, y quien no puede mover pierde.} other {}}} other {}}"
  huffing: null
  passing: null
words:
  white: Renos
  black: Duendes
  the-white: los renos
  the-black: los duendes
  of-white: de los renos
  of-black: de los duendes
