title: Damas con reserva
summary: Damas con refuerzos, que entran justo cuando los necesitas.
notes:
  reserve: "Los peones en reserva siguen contando: sin piezas en el tablero sigues jugando si uno puede entrar. En una posición, `@1` entre las casillas de un bando le deja uno en reserva."
options:
  entry: La casilla de entrada de las blancas, en su primera fila. La de las negras es la opuesta.
captions:
  entry: Entra un peón
