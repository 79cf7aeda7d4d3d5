title: Moulin à la Lasker
aliases: [Marelle à la Lasker]
summary: "Le moulin avec un choix à chaque tour : poser un nouveau pion, ou déplacer l'un des siens."
options:
  pieces: Le nombre de pions de chaque joueur ; on en prend souvent dix.
captions:
  move: Les Blancs ouvrent un moulin avec des pions encore en main.
