title: La carrera de Ur
aliases: [Juego de las veinte casillas]
summary: Corre de roseta en roseta por el antiguo tablero y devuelve a tu rival al principio.
captions:
  enter: Un 3 mete una ficha en la tercera casilla.
  safe: La negra está a salvo en la roseta central.
