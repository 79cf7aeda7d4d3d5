title: La tour magique
summary: Voyez à travers une tour de dés.
rules:
  aim: Étonner un ami en additionnant trois faces que personne ne voit.
  setup: "Regardez ailleurs pendant que votre ami empile deux dés. Trois faces sont alors cachées : les deux qui se touchent, et celle contre la table."
  turn-order: Chacun peut présenter ce tour de magie, dans n'importe quel ordre.
  throw: Ne regardez qu'une face, celle du sommet de la tour. Annoncez alors la somme des trois faces cachées, et laissez votre ami vérifier.
  secret: "Le secret : retirez de 14 la face du sommet. Deux faces opposées font toujours 7 ; les dessus et les dessous des deux dés font donc 14, et vous voyez l'une de ces quatre faces."
  end: Il n'y a ni gagnant ni fin. Arrêtez-vous tant que votre ami n'a pas compris !
  game-over: On peut recommencer ce tour autant qu'on veut.
  result: Il n'y a pas de résultat à noter.
captions:
  picture: Chaque dé de la tour fait 7, et seul le sommet se voit.
  example: Avec un 4 au sommet, les faces cachées font 14 − 4, soit 10.
words:
  line: la face du sommet et la réponse, par exemple `4 = 10`
  claimed: la somme des trois faces cachées
  seen: face visible
  hidden: face cachée
  opposites: Deux faces opposées font toujours 7
