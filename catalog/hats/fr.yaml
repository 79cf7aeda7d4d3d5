title: Jeu des chapeaux
aliases: [Chapeaux]
summary: Coiffez les chapeaux des autres et filez à la maison, avant d'être coiffé à votre tour.
rules:
  own-piece: Choisissez un chapeau libre (non prisonnier) de votre {shared, select, yes {équipe} other {couleur}}.
  move: >-
    Avancez du nombre de cases du dé, où vous voulez, sans demi-tour. Vous pouvez sauter les chapeaux. Sortir de la
    maison compte pour 1.
  refuge: >-
    {returns, select, yes {Un chapeau ne rentre dans sa maison qu'avec un prisonnier adverse : un dernier pas, sans
    compte juste. Les adversaires restent dans votre cage. {teams, select, none {Vos chapeaux de la pile sont délivrés}
    other {Les chapeaux de votre équipe, délivrés, regagnent chacun leur maison}}.} other {Un chapeau sorti de sa maison
    n'y revient jamais. Ses prisonniers le suivent jusqu'au bout.}}
  rest: >-
    Une clairière à parapluie compte pour une case. Elle n'accueille
    {room, plural, one {qu'un chapeau ou une pile} other {que # chapeaux ou piles}}, et personne n'y est pris.
  leftover: Une fois rentré, vous pouvez jouer tout le reste du dé en sortant un chapeau.
  capture: >-
    Tombez sur des chapeaux adverses et coiffez-les : les voilà prisonniers. La pile avance d'un bloc, et peut prendre
    ou être prise. Vos chapeaux partagent une case, sur son bord s'il le faut.
  aim: >-
    {returns, select, yes {{winner, select, gold {Capturez les chapeaux adverses, et finissez la partie avec le chapeau
    doré.} survivor {Capturez les chapeaux adverses, et soyez {teams, select, none {le dernier} other {la dernière
    équipe}} à garder un chapeau libre.} other {{teams, select, none {Faites plus de prisonniers que les autres} other
    {Avec votre partenaire, faites plus de prisonniers que l'autre équipe}}, et ramenez-les à la maison.}}} other
    {Empilez les chapeaux adverses sous les vôtres{winner, select, survivor {, et soyez {teams, select, none {le
    dernier} other {la dernière équipe}} à rester au sommet} other {}}.}}
  setup: >-
    Placez {pieces, plural, one {votre chapeau} other {vos # chapeaux}} dans la maison de votre couleur.{teams, select,
    none {{has-duel, select, yes { À deux, prenez des maisons opposées.} other {}}} other {}}{has-gold, select, yes {
    Posez le chapeau doré sur sa case marquée.} other {}}{has-seats, select, yes { Cette partie se joue avec {seated}.}
    other {}}
  end: >-
    La partie s'arrête quand une seule {teams, select, none {couleur} other {équipe}} a encore des chapeaux libres, en
    piste ou à la maison. {winner, select, survivor {C'est elle qui gagne.} gold {Qui a le chapeau doré gagne, même s'il
    ne fait que le transporter. Si personne ne l'a pris, comptez les prisonniers.} other {Comptez vos prisonniers
    adverses, en cage ou dans vos piles{teams, select, none {} other {, avec ceux de votre partenaire}}.{has-gold,
    select, yes { Le chapeau doré ne compte pas.} other {}} Qui en a le plus gagne ; à égalité, la victoire est
    partagée.}}
  golden-hat: >-
    Ramenez-le à la maison comme un prisonnier : il devient alors un de vos chapeaux. Qui vous le prend doit en faire
    autant. Sur les abris, il prend sans pouvoir être pris.
  golden-move: >-
    Seul le chapeau doré peut prendre en route, puis finir ses points dans n'importe quel sens, même en arrière ou à la
    maison.
leads:
  leftover: Il reste des points ?
  must-move: Coup obligé.
  refuge: >-
    {returns, select, yes {Rentrez.} other {Sans retour.}}
notes:
  sunflower: "{has-gold, select, yes {} other {Le tournesol est une case ordinaire.}}"
  comeback: >-
    {winner, select, prisoners {Vous pouvez gagner même sans chapeau libre : les prisonniers de votre cage comptent
    toujours.} other {}}
variants:
  ending=offensive: "{teams, select, none {Le joueur} other {L'équipe}} qui finit avec le plus de prisonniers gagne."
  ending=defensive: >-
    Les prisonniers ne comptent pas. {teams, select, none {Le dernier} other {La dernière équipe}} à garder un chapeau
    libre gagne.
labels:
  ending: Qui gagne
  ending=offensive: Partie offensive
  ending=defensive: Partie défensive
options:
  ending: La partie offensive se gagne aux prisonniers ; la défensive, en gardant le dernier chapeau libre.
  seats: La couleur de chaque joueur, dans l'ordre du jeu, par exemple « vert jaune bleu rouge ».
tip: Guettez dans une clairière, puis bondissez !
captions:
  cover: Avec un 3, Vert coiffe le chapeau bleu.
  home: Bleu va en cage. Le chapeau vert qu'il avait pris est délivré.
words:
  refuge-far: Sa maison est trop loin pour ce lancer.
