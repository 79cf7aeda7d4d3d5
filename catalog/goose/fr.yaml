title: Jeu de l'oie
aliases: [Oie, Le jeu de l'oie]
summary: Dandinez-vous le long de la spirale jusqu'au nid, en espérant tomber sur les bonnes cases.
notes:
  bounce: >-
    {overshoot, select, bounce {Une case spéciale agit aussi quand on y tombe en reculant depuis l'arrivée.} other {}}
captions:
  start: Tout le monde part de l'extérieur de la spirale.
  fly: "Un 4 depuis la case 10 : les oies du 14 et du 18 vous portent jusqu'au 22."
words:
  pawn: "{n, plural, one {# oie} other {# oies}}"
