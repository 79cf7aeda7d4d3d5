title: Jeu des chapeaux
aliases: [Chapeaux]
summary: Coiffez les chapeaux des autres et filez au refuge, avant d'être coiffé à votre tour.
rules:
  own-piece: Choisissez un chapeau libre (non prisonnier) de votre {shared, select, yes {équipe} other {couleur}}.
  move: >-
    Jouez autant de cases que de points, où vous voulez, sans demi-tour. Vous pouvez sauter les chapeaux. La case devant le
    refuge compte pour 1.
  refuge: >-
    {returns, select, yes {Il faut un prisonnier adverse pour rentrer dans son refuge : une dernière case, sans compte
    juste. Les adversaires y restent. {teams, select, none {Vos chapeaux de la pile sont délivrés} other {Les chapeaux
    de votre équipe, délivrés, regagnent chacun leur refuge}}.} other {Un chapeau sorti de son refuge n'y revient
    jamais. Ses prisonniers le suivent jusqu'au bout.}}
  rest: >-
    Une clairière à parapluie compte pour une case. Elle n'accueille
    {room, plural, one {qu'un chapeau ou une pile} other {que # chapeaux ou piles}}, et personne n'y est pris.
  leftover: Une fois rentré, vous pouvez jouer tout le reste du dé en sortant un chapeau.
leads:
  leftover: Il reste des points ?
  must-move: Coup obligé.
tells:
  board: >-
    Les refuges sont les maisons{returns, select, yes { : les prisonniers ramenés vont dans la cage} other {}}.
    Le tournesol est une case ordinaire.
notes:
  comeback: >-
    {winner, select, prisoners {Vous pouvez gagner même sans chapeau libre : les prisonniers de votre refuge comptent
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
  home: Vert ramène Bleu et délivre un vert.
