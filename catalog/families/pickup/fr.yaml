rules:
  aim: Retirez des baguettes du tas sans en faire frémir une autre, et récoltez le plus de points.
  supply: >-
    Il y a {sticks} baguettes, qui valent {points} points en tout, et chacune ne se prend qu'une fois par manche. Sa
    bague indique sa valeur.
  setup: >-
    Tenez le faisceau debout sur la table, puis lâchez tout d'un coup pour qu'il s'éparpille. Un lâcher raté peut se
    refaire une fois, si tout le monde est d'accord. Gare aux pointes : gardez-les loin des visages.
  turn-order: >-
    On joue dans le sens des aiguilles d'une montre, et chaque nouvelle manche est ouverte par le joueur suivant.
    Décidez qui ouvre la première.
  picking: >-
    Prenez une baguette après l'autre tant qu'aucune autre ne bouge. Soulevez-la, faites-la glisser ou basculer en
    pressant son bout. Au moindre frisson d'une voisine, votre tour est fini. Vous pouvez vous mettre debout, mais pas
    tourner autour de la table.
  helper: >-
    {helped, select, yes {Vous pouvez vous aider d'une baguette à {helpers} points, à condition de l'avoir prise
    vous-même dans cette manche.} other {On ne se sert que de ses doigts, jamais d'une autre baguette.}}
  end: >-
    La manche s'achève quand la table est vide, et chacun note ses points. Après {rounds, plural, one {une manche}
    other {# manches}}, le plus gros total l'emporte ; les ex æquo se partagent la victoire.
  notation: >-
    On note dans l'ordre les points des baguettes prises, ou `0` pour aucune ; `*` signale l'aide d'une baguette. Une
    position comme `2:R1:S70,49:L20,3,3:H1` donne qui joue, la manche, les scores, les baguettes restantes et qui peut
    s'aider.
  total: >-
    Une manche entière peut aussi se noter en une ligne par joueur, comme `total 75`, et la somme doit faire {points}.
notes:
  disturbed: "La baguette qui en fait bouger une autre n'est pas gagnée : elle reste sur la table."
options:
  rounds: Le nombre de manches.
words:
  skewers: "{sticks} piques à brochette pour y coller les bagues"
  head-sticks: Baguettes
  head-each: Valeur
  head-together: En tout
  no-such-stick: Aucune baguette ne vaut {value}.
  none-left: >-
    {n, plural, one {La seule baguette à {value} est déjà prise} other {Les # baguettes à {value} sont déjà prises}}.
  no-helper: Ce joueur n'avait pas de quoi s'aider pour `{value}*`.
  total-too-late: Cette manche, notée baguette par baguette, n'est pas finie.
  total-missing: Il manque encore le total de ce joueur pour la manche.
  total-sum: Ici, elle fait {sum} ; les lignes précédentes laissent {rest}.
