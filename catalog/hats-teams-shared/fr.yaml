title: Chapeaux en commun
aliases: [Le jeu global par équipe]
summary: Deux contre deux, et chaque lancer peut servir à n'importe quel chapeau de l'équipe.
notes:
  whose: Les prisonniers comptent pour la couleur qui les détient, quel que soit le lanceur.
