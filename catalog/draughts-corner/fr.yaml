title: Dames en coin
summary: Une course paisible d'un coin à l'autre, où les pions adverses servent de tremplins.
rules:
  squares: On joue sur toutes les cases, claires et foncées, d'un damier de {columns} sur {ranks}. On le tourne pour que les Blancs aient devant eux le coin a1, et les Noirs le coin opposé.
  man-step: Un pion va sur une case voisine dans l'une de cinq directions, mais jamais en arrière vers son coin. Trois directions le rapprochent du coin opposé, deux vont en travers.
  jump: Un pion peut sauter un pion adverse voisin, dans les cinq mêmes directions, pour se poser sur la case vide juste derrière. Il peut enchaîner les sauts et s'arrêter quand il veut, sans repasser par la même case. On ne prend rien, et on ne saute jamais ses propres pions.
notes:
  huffing: null
  free-jumps: On n'est jamais obligé de sauter, et un coup est fait d'un pas ou de sauts, jamais des deux.
captions:
  step: Les cinq directions
  jump: Deux sauts ; personne n'est pris
