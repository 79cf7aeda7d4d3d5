title: El sombrero dorado
summary: Hazte con el sombrero dorado del centro y ninguna casilla estará a salvo de ti.
differs:
  - Se juega como al Juego de los sombreros, con un sombrero dorado que empieza en el girasol.
  - "Atrápalo y llévalo a tu casa: será tuyo hasta que te lo quiten."
  - >-
    Atrapa incluso en los claros, donde él sigue a salvo. Puede atrapar por el camino y acabar la tirada en
    cualquier dirección.
  - "{winner, select, gold {Gana quien lo tenga al final.} other {No cuenta como prisionero.}}"
rules:
  setup: >-
    Pon {pieces, plural, one {tu sombrero} other {tus # sombreros}} en la casa de tu color.{teams, select, none
    {{has-duel, select, yes { Con dos jugadores se usan casas opuestas.} other {}}} other {}}{has-gold, select, yes { El
    sombrero dorado empieza en el girasol.} other {}}{has-seats, select, yes { En esta partida juegan {seated}.} other
    {}}
variants:
  win=gold: Gana quien tenga el sombrero dorado al final.
  win=prisoners: Gana quien tenga más prisioneros, sin contar el dorado.
labels:
  win: Quién gana
  win=gold: Fiebre del oro
  win=prisoners: Gran redada
options:
  win: Si decide el sombrero dorado o el número de prisioneros.
tip: "Deja el sombrero dorado en los claros: allí nadie puede quitártelo."
captions:
  raid: "Un 5: el dorado avanza dos casillas y atrapa, da media vuelta y atrapa otra vez tres más allá."
  start: El sombrero dorado espera en el girasol.
