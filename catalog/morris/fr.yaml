title: Jeu du moulin
aliases: [Marelle, Moulin]
summary: Alignez trois pions, chipez-en un à l'adversaire, et recommencez.
captions:
  setup: "Le plateau vide : on joue sur les points."
  move: Un pas le long d'une ligne.
  mill: Les Blancs ferment un moulin en g1 et prennent e5.
  protection: "Les Blancs prennent e4 : le moulin noir est à l'abri."
  flying: À trois pions, les Blancs volent en b6.
