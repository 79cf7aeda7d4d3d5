title: El tres malvado
summary: Tira mientras te atrevas, pero un solo 3 lo estropea todo.
rules:
  aim: Reúne más puntos que nadie en un solo turno, sin sacar un 3.
  throw: En tu turno, tira el dado una vez y sigue tirando hasta que decidas plantarte.
  three: Un 3 termina tu turno al instante. Anotas 0 y ya no puedes ganar.
  scoring: Si te plantas a tiempo, anotas la suma de tus tiradas.
notes:
  nobody: Si todos sacan un 3, no gana nadie.
captions:
  example: Luis tenía 18 puntos y tiró una vez de más.
words:
  line: todas sus tiradas, por ejemplo `6 5 4`
  throws: Tiradas
