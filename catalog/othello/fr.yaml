title: Reversi moderne
aliases: [Othello]
summary: Le reversi des tournois, où un seul pion peut retourner des lignes dans toutes les directions.
notes:
  one-line: null
  tally: Dans un score de tournoi, les cases vides vont au gagnant, ou pour moitié à chacun en cas de partie nulle.
captions:
  turning: Les Noirs ferment deux lignes en f3 et retournent les deux.
