title: Pachisi
aliases: [Petits chevaux]
summary: Menez quatre pions autour de la croix, renvoyez les autres au camp et barrez-leur la route.
notes:
  start: "Une case de départ ne protège pas : qui sort prend l'adversaire qui s'y trouve."
options:
  colours: "Avec `2`, deux joueurs ont chacun deux couleurs : A et C contre B et D. Vos huit pions jouent comme une seule couleur, mais gardent leur départ et leur allée."
  seats: La couleur (en anglais) ou la lettre de chaque joueur, dans l'ordre du jeu, par exemple `B C D A`.
captions:
  start: Prêts à partir, à quatre joueurs.
  pair: Rouge ne peut pas franchir le barrage du 2.
  home: Un 3 mène Rouge de 38 en A2.
