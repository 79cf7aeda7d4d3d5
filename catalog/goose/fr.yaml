title: Jeu de l'oie
aliases: [Oie, Le jeu de l'oie]
summary: Dandinez-vous le long de la spirale jusqu'au nid, en espérant tomber sur les bonnes cases.
notes:
  bounce: >-
    {overshoot, select, bounce {Une case spéciale agit aussi quand on y tombe en reculant depuis l'arrivée.} other {}}
captions:
  start: Tout le monde part de l'extérieur de la spirale.
  goose: Où mène un 2 depuis la case 16.
words:
  pawn: "{n, plural, one {# oie} other {# oies}}"
