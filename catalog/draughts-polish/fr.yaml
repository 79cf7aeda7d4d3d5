title: Dames à la polonaise
summary: Un grand damier, des pions qui prennent en arrière et des dames qui volent d'un bout à l'autre.
notes:
  longest: "{free, select, yes {On n'est pas tenu de choisir la plus longue rafle, mais on finit celle qu'on commence.} other {}}"
  passing: "{crowning, select, end {Un pion qui ne fait que passer par la dernière rangée pendant une rafle reste un pion.} other {}}"
