title: Ciento uno sin uno
aliases: [Ciento uno]
summary: Una larga subida, y un solo 1 te manda abajo del todo.
rules:
  aim: Sé el primero en llegar a {goal} puntos.
  throw: En tu turno, tira el dado una vez y sigue tirando hasta que decidas plantarte.
  stop: Debes parar si sacas un 1 o si llegas a {goal}.
  scoring: Cada tirada se suma a tu total, que conservas para el siguiente turno. Un 1 lo deja en 0.
  end: El primero en tener {goal} o más gana al instante.
notes:
  wipe: El 1 borra también los puntos de turnos anteriores, no solo los de este.
captions:
  example: Ana tenía 15 puntos, luego 20, y los pierde todos.
words:
  line: todas sus tiradas, por ejemplo `6 5 4`
