title: Las seis filas
summary: "Seis tiradas, seis filas: ¿guardarás la mejor para un 6 que quizá no llegue?"
rules:
  aim: Consigue más puntos poniendo las tiradas altas en las filas altas.
  row: Tras cada tirada, elige una de tus filas, del 1 al 6, que siga vacía. Cada fila recibe una sola tirada en toda la partida.
  scoring: Anotas el dado multiplicado por el número de la fila.
captions:
  example: En la fila 6 (`@6`), un 6 vale 36 y un 1 vale solo 6.
words:
  line: la tirada y su fila, por ejemplo `5 @6`
