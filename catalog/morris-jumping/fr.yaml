title: Moulin sauteur
aliases: [Marelle sauteuse]
summary: Un moulin où les pions bondissent en coin, comme les cavaliers aux échecs.
notes:
  middle-ring: >-
    Les sauts suivent les lignes : un pion du carré du milieu y reste, et aucun autre n'y entre avant de pouvoir voler.
captions:
  move: De a1, un point jusqu'à d1, puis deux jusqu'à d3.
