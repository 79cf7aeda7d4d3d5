title: Juego real de Ur
aliases: [El juego real de Ur]
summary: En un tablero de la antigua Sumeria, salta sobre las fichas rivales y llévatelas prisioneras.
notes:
  rosettes: "{has-bonus, select, no {En este juego las rosetas son solo un adorno.} other {}}"
  rank: "{stacks, select, yes {Un oficial liberado sigue siendo oficial.} other {}}"
options:
  pieces: Cuántas fichas tiene cada uno, normalmente 5 o 7.
captions:
  start: La fila 1 es de las blancas; la 3, de las negras.
  enter: Un 5 mete una ficha en la fila común.
  carry: Una negra ha ido de b2 a e2 con una prisionera blanca y ha liberado a la negra de debajo.
  officer: Con un 2, el oficial retrocede para capturar.
