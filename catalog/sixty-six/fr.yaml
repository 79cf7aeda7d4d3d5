title: Qui double redouble
summary: Un seul total pour toute la table, et personne ne veut le faire déborder.
rules:
  aim: Laisser un autre atteindre {limit}.
  scoring: Ajoutez vos dés au total commun et avancez le jeton sur ce nombre. On fait autant de tours de table qu'il le faut.
  end: Celui qui porte le total à {limit} ou plus perd, et tous les autres gagnent.
captions:
  example: Le total commun grandit à chaque lancer. Anne tombe pile sur 66, et perd.
words:
  prepare: Posez le jeton sur le 0 du chemin des nombres.
  claimed: le total commun, tel que ce joueur l'a laissé
