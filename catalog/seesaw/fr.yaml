title: La balançoire
summary: "On monte, on descend, on remonte : sept lancers, dont trois vous tirent vers le bas."
rules:
  aim: Avoir le plus gros total au bout de ses sept lancers.
  throw: Votre tour se compose de sept lancers du dé, l'un après l'autre.
  scoring: Les troisième, cinquième et septième lancers comptent en moins, tous les autres en plus. Le total peut passer sous zéro.
captions:
  example: 3 + 5 − 1 + 6 − 2 + 2 − 4 font 9. Paul a moins de chance.
words:
  line: les sept lancers, par exemple `3 5 1 6 2 2 4`
  plus: "+ plus"
  minus: "− moins"
