title: Blocus
summary: "Pas de sauts : approchez-vous d'un pion isolé et refermez le cercle sur lui."
notes:
  huffing: null
  edges: Il faut quatre pions pour en encercler un au milieu, deux au bord, un seul dans un coin. Un groupe immobilisé n'est pas pris.
captions:
  enclosure: Le quatrième pion ferme le cercle
  edge: Au bord, deux suffisent
