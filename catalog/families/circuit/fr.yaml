rules:
  aim: >-
    {teams, select, none {Soyez le premier à mener tous vos} other {Soyez la première équipe à mener tous ses}} {men}
    autour du plateau, jusque dans leur allée d'arrivée.
  setup: >-
    Chaque couleur a {pieces} {men}{already, select, yes { : un sur sa case de départ, les autres dans son camp} other
    {, tous dans son camp au début}}.{colours, plural, =2 {} other {{teams, select, none {{has-duel, select, yes { À
    deux, on prend des camps opposés.} other {}}} other {}}}}
  turn-order: "{turns-by-throw}"
  tries: >-
    Si {shared, select, yes {votre équipe n'a} other {vous n'avez}} aucun {man} libre sur le circuit au début de votre
    tour, vous avez {tries} essais.{has-again, select, yes { Un {again} y met fin et donne un seul lancer de plus.}
    other {}} Un essai joué dans l'allée compte aussi.
  own-piece: >-
    Chaque lancer déplace un seul {man}{kind, select, hat { libre} other {}}, {shared, select, yes {de votre équipe}
    other {qui doit être à vous}}.
  enter: >-
    Avec {has-enter, select, yes {un {enter}} other {n'importe quel lancer}}, vous pouvez poser un {man} du camp sur sa
    case de départ{barred, select, yes {, sauf si un autre de sa couleur s'y trouve} other {}}. Le lancer est alors
    utilisé.
  enter-first: >-
    Tant que des {men} attendent au camp, libérer la case de départ et sortir passent avant tout autre coup.
  move: >-
    Un {man} avance dans le sens des aiguilles d'une montre, d'exactement autant de cases que de points. Il peut en
    dépasser d'autres.
  must-move: >-
    {free-pass, select, yes {Vous pouvez passer, avant ou après le lancer, mais il faut l'annoncer.} other {Qui peut
    jouer doit jouer{duty, select, never {, mais on n'est jamais obligé de sortir un {man}} other {}}.}}
  capture: >-
    {kind, select, hat {Si vous finissez sur des chapeaux adverses, vous les prenez tous : posez le vôtre dessus et
    emmenez-les. Les chapeaux de votre {teams, select, none {couleur} other {équipe}} qu'ils transportaient rentrent
    aussitôt au camp.} other {Si vous finissez sur un pion adverse, il retourne dans son camp.}}
  prisoners: >-
    Les prisonniers rentrent dans leur camp quand leur ravisseur atteint ou dépasse la dernière case {has-safe, select,
    yes {grise } other {}}avant son allée.
  rest: >-
    Sur une case grise, il y a place pour tous, et personne n'est pris{pairs, select, share {} never {} other { ni
    bloqué}}.
  pairs: >-
    {pairs, select, share {Vos {men} peuvent partager toute case du circuit, et ne bloquent personne.} never {On ne peut
    pas finir sur une case du circuit occupée par un de ses {men}.} other {Une case qui porte deux {men} {teams, select,
    none {d'un même joueur} other {d'une même équipe}} est barrée : {pairs, select, block {personne, ami ou adversaire,}
    other {aucun adversaire}} n'y passe ni ne s'y arrête. Ce barrage tient jusqu'au départ de l'un des deux.}}
  home: >-
    Après un tour de plateau, un {man} entre dans l'allée de sa couleur, où il lui faut le compte juste pour {goal,
    select, fill {une case libre} other {la dernière case}}. Il peut encore y avancer{jump, select, yes {, même en
    dépassant les autres} other {, mais sans dépasser les autres}}.
  teams: >-
    {colours, plural, =2 {Chacun joue deux couleurs opposées, qui n'en font qu'une mais gardent leur départ et leur
    allée.} other {{teams, select, facing {Vous faites équipe avec le joueur d'en face} other {Un joueur sur deux est
    de la même équipe}}, et des partenaires ne se prennent jamais. Quand tous vos {men} sont arrivés, {shared, select,
    yes {vous continuez à lancer pour votre partenaire} other {vous ne jouez plus, et votre partenaire continue
    seul}}.}}
  lap: >-
    C'est seulement quand tous vos autres {men} sont arrivés que le dernier peut dépasser son allée et repartir pour un
    tour de plateau.
  lift: >-
    Un {man} peut emmener depuis sa case un {man} de la couleur partenaire, sans dépasser la dernière case du circuit de
    l'un ni de l'autre. Ils se retrouvent ensuite côte à côte.{kind, select, hat { Le passager garde ses prisonniers, et
    le porteur prend les nouveaux.} other {}}
  end: >-
    {teams, select, none {Le premier joueur} other {La première équipe}} dont tous les {men} sont {goal, select, fill
    {dans leur allée} other {au bout de leur allée}} gagne.
  notation: >-
    Notez le lancer, le départ et l'arrivée : `6 camp-{start}`, `{homecoming}`{has-lift, select, yes {, `4 6-10 porte`} other {}}.
    Un lancer inutilisable se note seul{may-decline, select, yes
    { ; si on y renonce, `6 passe`} other {}}. De plusieurs {men} sur une case, le dernier arrivé
    bouge ; `3 12/1-15` déplace le premier.
  position: >-
    Dans la position `R:R5,A2:G20`, Rouge (R) joue et occupe 5 et A2, Vert (G) 20. Les autres sont au camp.{kind,
    select, hat { `R5+G` transporte un prisonnier vert.} other {}}
  claim: Le nombre après `=` doit être celui de vos {men} arrivés. On peut l'omettre.
words:
  man: "{kind, select, hat {chapeau} other {pion}}"
  men: "{kind, select, hat {chapeaux} other {pions}}"
  wrong-throw: Le lancer était un {n}.
  wrong-start: La case de départ est la case {cell}.
  start-taken: Il faut d'abord libérer la case {cell}.
  other-home: Cette allée est celle d'une autre couleur.
  too-high: Un {n}, c'est trop.
  no-lap: On ne refait pas de tour.
  home-taken: La case {cell} est occupée.
  blocked: Il y a un barrage en {cell}.
  past-gate: Ils ne peuvent pas dépasser {cell} ensemble.
  no-passenger: Il n'y a aucun partenaire à emmener sur cette case.
