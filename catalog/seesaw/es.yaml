title: El balancín
summary: "Arriba, abajo y otra vez arriba: siete tiradas, y tres de ellas te hacen bajar."
rules:
  aim: Termina tus siete tiradas con el total más alto.
  throw: En tu turno, tira el dado siete veces seguidas.
  scoring: Las tiradas tercera, quinta y séptima restan; todas las demás suman. El total puede bajar de cero.
captions:
  example: 3 + 5 − 1 + 6 − 2 + 2 − 4 da 9. Luis tiene menos suerte.
words:
  line: las siete tiradas, por ejemplo `3 5 1 6 2 2 4`
  plus: "+ suma"
  minus: "− resta"
