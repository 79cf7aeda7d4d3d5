title: Jeu royal d'Ur
aliases: [Royal d'Ur]
summary: Sur un plateau venu de Sumer, sautez sur les pions adverses et emmenez-les prisonniers.
notes:
  rosettes: "{has-bonus, select, no {Dans ce jeu, les rosaces ne sont qu'un décor.} other {}}"
  rank: "{stacks, select, yes {Un officier délivré reste officier.} other {}}"
options:
  pieces: Le nombre de pions de chacun, en général 5 ou 7.
captions:
  start: Les Blancs ont la rangée 1, les Noirs la rangée 3.
  enter: Un 5 fait entrer un pion sur la rangée commune.
  carry: Un pion noir est allé de b2 en e2 avec un prisonnier blanc, libérant le noir du dessous.
  officer: Avec un 2, l'officier recule pour capturer.
