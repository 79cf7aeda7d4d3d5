rules:
  aim: >-
    Formez des moulins : {length} de vos pions côte à côte sur une même ligne. {mill, select, wins {Le premier moulin
    gagne.} other {Chaque moulin enlève un pion à l'adversaire, jusqu'à ce qu'il lui en reste trop peu.}}
  setup: Le plateau est vide au départ. Chacun garde en main {pieces} pions de sa couleur.
  turn-order: >-
    On joue à tour de rôle, et {first, select, Blancs {les Blancs commencent} Noirs {les Noirs commencent} other
    {{first} commence}}.
  placing: >-
    {placing, select, mixed {Tant que vous avez des pions en main, vous pouvez en poser un sur un point libre au lieu
    d'en déplacer un. Vous choisissez à chaque tour.} other {Tant que vous avez des pions en main, vous en posez un par
    tour sur un point libre. On ne déplace ses pions qu'une fois la main vide.}}
  moving: >-
    {move, select, knight {Un pion saute le long des lignes jusqu'à un point libre : deux points tout droit puis un à
    angle droit, ou un puis deux. Il ne tourne qu'une fois et passe par-dessus n'importe quel pion.} anywhere {Un
    déplacement porte un de vos pions sur n'importe quel point libre.} other {Un pion glisse le long d'une ligne
    jusqu'au point suivant, qui doit être libre.}}
  mill: >-
    {mill, select, wins {Fermer un moulin gagne la partie, et on ne prend jamais de pion.} other {Quand vous fermez un
    moulin, et seulement alors, vous devez retirer un pion adverse du plateau. Il ne revient plus. Vous pouvez ouvrir un
    moulin puis le refermer pour en prendre un autre.}}
  protection: >-
    Un pion qui fait partie d'un moulin ne peut pas être pris{protection, select, until-last {, sauf si son joueur n'en
    a plus que {length}, plateau et main compris} while-others {, sauf si tous les pions de son joueur sur le plateau
    sont dans des moulins} other {}}.
  flying: >-
    Quand il ne vous reste que {flying} pions, et aucun en main, ils volent : un pion peut aller sur n'importe quel
    point libre.
  end: >-
    {mill, select, wins {La partie s'arrête au premier moulin.} other {Vous perdez quand il ne vous reste que {remnant}
    pions, plateau et main compris.}} Si vous ne pouvez pas jouer à votre tour, {blocked, select, loses {vous perdez}
    draws {la partie est nulle} other {vous passez}}. {fills, select, yes {Un plateau plein donne une partie nulle.}
    other {}} On peut aussi convenir d'une partie nulle.
  notation: >-
    Un point se nomme par sa colonne et sa rangée : `a1` y pose un pion, `{sample}` en déplace un. {mill, select, wins
    {} other {Le pion pris s'ajoute après un x : `{sample}x{corner}`.}} Une position dit qui joue, puis les points et
    les pions en main de chaque camp : `{first-key}:{first-key}a1,+2:{second-key}{corner},+2`.
notes:
  double: "{mill, select, wins {} other {Deux moulins fermés d'un seul coup ne prennent qu'un pion.}}"
  all-safe: >-
    {mill, select, wins {} other {{protection, select, while-others {Les derniers pions n'ont pas de règle à part : leur
    moulin ne peut être cassé que faute d'autre pion à prendre.} none {} other {Si tous les pions adverses du plateau
    sont à l'abri dans des moulins, votre moulin ne prend rien.}}}}
words:
  man: "{n, plural, one {# pion} other {# pions}}"
  hand-empty: "Il ne reste aucun pion en main : il faut en déplacer un."
  hand-first: Il reste {n, plural, one {un pion} other {# pions}} en main.
  must-take: "Ce coup ferme un moulin : il doit prendre {cells}."
  no-mill: Ce coup ne ferme aucun moulin.
  no-enemy: Il n'y a pas de pion adverse en {cell}.
  in-mill: Le pion en {cell} est à l'abri dans son moulin.
