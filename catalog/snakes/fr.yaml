title: Jeu des échelles
aliases: [Serpents et échelles, Échelles et serpents]
summary: "Grimpez jusqu'au sommet : chaque échelle est un raccourci, chaque serpent une belle glissade."
options:
  overshoot: >-
    Avec `stay`, un lancer qui dépasse l'arrivée ne fait pas bouger. Avec `bounce`, on compte le reste à reculons.
captions:
  start: Tout le monde part d'en bas à gauche.
  first: Où mène un premier lancer de 5.
