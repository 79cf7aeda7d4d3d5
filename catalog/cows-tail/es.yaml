title: La cola de vaca
summary: Deja pelada la cola de tu vaca, fila a fila.
rules:
  aim: Sé el primero en quedarte sin cerillas.
  row: "{partial, select, yes {Quita tantas cerillas como marque el dado de una sola fila que tenga bastantes; si puedes, debes hacerlo.} other {Quita entera la fila que tiene tantas cerillas como marca el dado, si aún la tienes.}} Si no, no pasa nada."
  end: El primer jugador sin cerillas gana al instante.
options:
  partial: Con `yes`, quitas el número que sale de una sola fila, la que quieras, que tenga bastantes; si puedes, debes hacerlo.
captions:
  example: Todos empiezan con 21 cerillas. El segundo 3 no quita nada, porque esa fila ya no está.
words:
  prepare: Cada jugador forma una cola de seis filas, de 6, 5, 4, 3, 2 y 1 cerillas, o toma una cola impresa y va tachándolas.
  line: el número que sale{partial, select, yes {, y la fila si es otra; `4 @6` quita cuatro de la fila que tenía seis} other {}}
  claimed: el número de cerillas que le quedan al jugador
