title: Le chapeau doré
unlisted: [La bataille pour le chapeau doré]
summary: "Allez chercher le chapeau doré au centre : avec lui, plus personne n'est à l'abri."
differs:
  - Jouez comme au Jeu des chapeaux, avec un chapeau doré qui part du tournesol.
  - "Coiffez-le et ramenez-le à la maison : il est à vous jusqu'à ce qu'il soit repris."
  - >-
    Dans les clairières, il prend sans pouvoir être pris. Il peut prendre en route, puis finir ses points dans
    n'importe quel sens.
  - "{winner, select, gold {Qui le détient à la fin gagne.} other {Il ne compte pas comme prisonnier.}}"
rules:
  setup: >-
    Placez {pieces, plural, one {votre chapeau} other {vos # chapeaux}} dans la maison de votre couleur.{teams, select,
    none {{has-duel, select, yes { À deux, prenez des maisons opposées.} other {}}} other {}}{has-gold, select, yes {
    Posez le chapeau doré sur le tournesol.} other {}}{has-seats, select, yes { Cette partie se joue avec {seated}.}
    other {}}
variants:
  win=gold: Qui détient le chapeau doré à la fin gagne.
  win=prisoners: Qui a le plus de prisonniers gagne, sans compter le chapeau doré.
labels:
  win: Qui gagne
  win=gold: Ruée vers l'or
  win=prisoners: Grande rafle
options:
  win: La victoire va soit au chapeau doré, soit au plus grand nombre de prisonniers.
tip: "Arrêtez le chapeau doré dans les clairières : personne ne peut l'y prendre."
captions:
  raid: "Un 5 : le chapeau doré prend après deux cases, fait demi-tour et prend encore trois cases plus loin."
  start: Le chapeau doré attend sur le tournesol.
