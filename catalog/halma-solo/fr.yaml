title: Halma en solitaire
aliases: [Halma solo]
summary: "Vous et quinze pions : en combien de coups traverserez-vous l'étoile ?"
notes:
  one-move: Une suite de sauts compte pour un seul coup, quelle que soit sa longueur.
options: null
captions:
  setup: De la branche du bas à celle du haut.
  setup-three: null
