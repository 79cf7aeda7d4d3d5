title: La course d'Ur
aliases: [Jeu des vingt cases]
summary: Filez de rosace en rosace sur l'antique plateau, et renvoyez votre rival au départ.
captions:
  enter: Un 3 fait entrer un pion sur la troisième case.
  safe: Le pion noir est intouchable sur la rosace du milieu.
