title: Halma en solitaire
aliases: [Halma solo]
summary: "Vous et quinze pions : en combien de coups traverserez-vous l'étoile ?"
differs:
  - Jouez comme au halma, mais seul, avec une seule couleur.
  - "Comptez vos coups jusqu'à ce que vos {pieces} pions soient dans le camp d'en face : moins il en faut, mieux c'est."
  - Un pas vaut un coup, et toute une suite de sauts aussi.
tip: >-
  Bâtissez une échelle au milieu : des pions séparés par un point libre. Faites-y passer les pions du fond, puis
  démontez-la par l'arrière.
variants: null
options: null
captions:
  setup: De la branche du bas à celle du haut.
  setup-three: null
words:
  tick: Comptez vos coups avec le pion de rechange. Écureuil, grenouille ou escargot ?
  attempt: Essai
  date: Date
  move-count: Coups
