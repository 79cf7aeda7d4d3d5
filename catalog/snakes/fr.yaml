title: Jeu des échelles
aliases: [Serpents et échelles, Échelles et serpents]
summary: "Grimpez jusqu'au sommet : chaque échelle est un raccourci, chaque serpent une belle glissade."
variants:
  overshoot=stay: Si vous faites trop pour tomber sur le {goal}, ne bougez pas.
  overshoot=bounce: Si vous faites trop, allez jusqu'au {goal} et reculez des points qui restent.
labels:
  overshoot: Lancer trop fort à l'arrivée
  overshoot=stay: Sur place
  overshoot=bounce: Marche arrière
options:
  overshoot: Ce qui se passe quand un lancer dépasse l'arrivée.
tip: Le chemin change de sens à chaque rangée. Avant qu'un petit n'avance, cherchez ensemble le numéro suivant.
story: Ce jeu vient d'Inde, où les échelles figuraient les bonnes actions, et les serpents les mauvaises.
captions:
  start: À côté de la case 0, on est aussi au départ.
  first: "Un 5 dès le départ mène à une échelle : grimpez !"
words:
  sign-goal: Arrivée
