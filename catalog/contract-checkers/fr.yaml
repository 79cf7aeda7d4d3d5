title: Dames à réserve
aliases: [Contract-Checkers]
summary: Des dames avec des renforts, qui entrent en jeu au moment choisi.
notes:
  reserve: "Les pions en réserve comptent encore : sans pièce sur le damier, on continue si l'un d'eux peut entrer. Dans une position, `@1` parmi les cases d'un camp lui laisse un pion en réserve."
options:
  entry: La case d'entrée des Blancs, sur leur première rangée. Celle des Noirs est à l'opposé.
captions:
  entry: Un pion entre en jeu
