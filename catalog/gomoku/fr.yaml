title: Gomoku
aliases: [Cinq en ligne]
summary: "Cinq pions à aligner : on l'apprend en une minute, et les pièges sont partout."
options:
  size: Le nombre de cases par côté ; choisir une taille lève toute limite de pions.
captions:
  setup: "Le plateau vide : on joue dans les cases."
  row: Le pion en e5 achève une diagonale et gagne.
