title: Le dé-couvercle
summary: Cachez les nombres de 1 à 9 sous vos jetons, tant que les dés le permettent.
rules:
  aim: Laisser le moins de points possible à découvert.
  turn-order: Vous relancez tant que vous pouvez couvrir un nombre ; ensuite, le tapis passe à gauche. Le premier joueur ouvre chaque manche.
  throw: Lancez les deux dés tant que le 7, le 8 ou le 9 est libre, et un seul quand ils sont couverts tous les trois.
  cover: Après chaque lancer, vous devez si possible couvrir la somme des dés, ou les nombres des deux dés, ou celui d'un seul. Le choix est libre.
  open: On ne peut couvrir qu'un nombre de 1 à 9 encore libre.
  scoring: "Quand vous ne pouvez rien couvrir, c'est fini pour vous : ajoutez les nombres libres à votre total et videz le tapis. Si vous couvrez les neuf, vous vous arrêtez et marquez 0."
captions:
  example: "Un 2 et un 5 couvrent 2 et 5, ou bien 7. À la fin, 1, 3, 4, 8 et 9 restent libres : 25 points."
words:
  prepare: Il prend le tapis, avec ses neuf nombres libres, et neuf jetons.
  line: un lancer et ce qu'il couvre, par exemple `2+5 @7` ou `2+5 @2 @5` ; un lancer seul termine la série
  claimed: le total des séries que le joueur a terminées
  one-die: "7, 8 et 9 couverts ? Un seul dé suffit."
