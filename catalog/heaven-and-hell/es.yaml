title: Cielo e infierno
summary: Por una vez, también cuenta la cara de abajo de los dados.
rules:
  aim: Termina con más puntos que nadie.
  scoring: "Cada dado forma un número de dos cifras: arriba, el cielo, da las decenas, y abajo, el infierno, las unidades. Suma los dos números a tu total. Arriba y abajo siempre suman 7, así que no hace falta mirar."
captions:
  example: "Un 5 da 52 y un 3 da 34: en total, 86."
