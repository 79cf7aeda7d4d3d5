title: Damas de Navidad
aliases: [Renos y duendes]
summary: "Renos contra duendes: ¿quién quedará en el tablero cuando llegue Papá Noel?"
rules:
  squares: "Solo se usan las casillas numeradas: en color, las rojas. Los renos se sientan del lado de la fila 1."
  turn-order: Empiezan los renos, luego se juega por turnos y nadie puede pasar.
  notation: "Anota la salida y la llegada: `d4-e5`, o `c3xe5` si hay captura. En la posición `W:Wc3,Ke5:Bf6`, W son los renos, que mueven, B los duendes y K una dama."
notes:
  huffing: null
  longest: null
  landing: Una dama solo sigue capturando si puede hacerlo desde la casilla que ha elegido.
words:
  white: Renos
  black: Duendes
