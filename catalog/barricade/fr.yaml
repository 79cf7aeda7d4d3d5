title: Route barrée
aliases: [Barricade, Jeu des barricades]
summary: Un seul pion au sommet suffit, mais tout le monde sème des barricades sur votre chemin.
notes:
  six: "{has-again, select, no {Le 6 ne fait pas rejouer.} other {}}"
  house: Un pion ne rentre jamais de lui-même dans une maison, et aucune barricade ne s'y pose.
options:
  seats: La couleur de chaque joueur, dans l'ordre du jeu, par exemple « vert jaune bleu rouge ».
tip: >-
  Posez la barricade sous le nez de celui qui mène, ou juste derrière votre pion pour le protéger. Sortez plusieurs
  pions : vous aurez plus de choix à chaque lancer.
story: "Ce classique est encore jeune : sa première édition date de 1960."
captions:
  start: Le départ à quatre. La couronne est l'arrivée.
  blocked: Avec un 3, Rouge ne peut pas franchir la barricade.
  take: Avec un 2, Rouge tombe dessus et la repose ailleurs.
