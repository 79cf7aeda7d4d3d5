title: Jeu des chapeaux
aliases: [Chapeaux]
summary: Coiffez les chapeaux des autres et filez au refuge, avant d'être coiffé à votre tour.
notes:
  comeback: >-
    {winner, select, prisoners {On peut gagner sans plus avoir de chapeau libre : les prisonniers du refuge comptent
    toujours.} other {}}
  spokes: Les rayons sont ouverts à toutes les couleurs.
options:
  ending: >-
    Avec `offensive`, gagne qui a le plus de prisonniers. Avec `defensive`, le dernier à garder un chapeau libre.
  seats: >-
    La couleur (en anglais) ou la lettre de chaque joueur, dans l'ordre du jeu, par exemple `green yellow blue red`.
captions:
  start: Chaque chapeau part de son refuge.
  ways: Tout ce que Vert peut faire d'un 3.
  cover: Avec un 3, Vert prend le chapeau du 7.
  home: "Un 5 : trois pas pour rentrer avec un prisonnier, puis deux pour ressortir."
