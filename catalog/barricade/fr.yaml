title: Route barrée
aliases: [Barricade, Jeu des barricades]
summary: Un seul pion au sommet suffit, mais tout le monde sème des barricades sur votre chemin.
notes:
  six: "{has-again, select, no {Un 6 ne fait pas rejouer.} other {}}"
  house: Un pion ne rentre jamais de lui-même dans une maison, et aucune barricade n'y va.
options:
  seats: >-
    La couleur (en anglais) ou la lettre de chaque joueur, dans l'ordre du jeu, par exemple `green yellow blue red`.
captions:
  start: Prêts à partir, à quatre joueurs.
  blocked: Un 3 ne permet pas de franchir la barricade.
  take: Un 2 tombe dessus, et Rouge la repose en g3.
