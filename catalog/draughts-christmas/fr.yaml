title: Dames de Noël
unlisted: [Jeux de dames de Noël, Jeu de dames de Noël]
summary: "Les rennes contre les lutins : qui restera sur le damier quand passera le père Noël ?"
differs:
  - Rennes contre lutins ! Dans ce jeu de dames, les pions prennent aussi en arrière, et la dame va aussi loin qu'elle veut.
  - On joue sur les cases foncées. Les rennes commencent.
  - Après une prise, la dame choisit librement où se poser derrière le pion.
  - "Il faut tout prendre pour gagner : si un joueur est bloqué, la partie est nulle."
  - "{men, plural, =20 {} other {Le damier est plus petit, et vous avez {men} pions chacun.}}"
rules:
  squares: Face à face, jouez seulement sur les cases foncées.
  turn-order: Les rennes commencent, puis chacun joue à son tour, sans jamais passer.
  man-capture: Sautez un pion adverse voisin, {man-jumps}, jusqu'à la case vide juste derrière.
  capture-continue: Tant que le même pion peut prendre, il continue, quitte à tourner.
  king-capture: "{range, select, flying {La dame prend de loin, un pion par saut, et se pose {landing, select, next {sur la case vide juste derrière} any {derrière lui, sur toute case vide de la ligne} other {derrière lui, sur une case vide de la ligne}}.} other {La dame prend un pion voisin, {king-jumps}.}}"
  notation: "On note le départ et l'arrivée : `d4-e5`, ou `c3xe5` pour une prise. Dans la position `W:Wc3,Ke5:Bf6`, W désigne les rennes, qui jouent, B les lutins et K une dame."
variants:
  size=8: "Laissez vides les cases du bord : jouez sur 8 × 8, à 12 pions sur 3 rangées."
  size=10: "Imprimez le damier de 10 × 10, et jouez à 20 pions chacun."
labels:
  size: Damier
  size=8: Petit damier
  size=10: Grand damier
options:
  size: Sur le petit damier, la partie est plus courte et les cases sont plus grandes.
tip: "Avancez groupés : sans case vide derrière lui, un pion ne peut pas être sauté."
story: null
notes:
  family: "{blocked, select, draws {{free, select, yes {C'est la règle familiale : en club, on doit prendre le plus de pions, et un joueur bloqué perd.} other {}}} other {}}"
  huffing: null
  passing: null
words:
  white: Rennes
  black: Lutins
  the-white: les Rennes
  the-black: les Lutins
  of-white: des Rennes
  of-black: des Lutins
