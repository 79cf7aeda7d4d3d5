rules:
  aim: >-
    {returns, select, yes {{winner, select, gold {Coiffez vos adversaires, et gardez le chapeau doré jusqu'au bout.}
    other {Coiffez vos adversaires et mettez vos prises à l'abri, sans être coiffé vous-même.}}} other {Attrapez les
    chapeaux adverses jusqu'à en faire une tour, avec le vôtre au sommet.}}
  setup: >-
    Chacun place {pieces, plural, one {un chapeau} other {# chapeaux}} dans le refuge de sa couleur.{teams, select, none
    {{has-duel, select, yes { À deux, on prend des refuges opposés.} other {}}} other {}}{has-gold, select, yes { Le
    chapeau doré se pose en {gold-square}.} other {}}
  turn-order: "{turns-by-throw}"
  own-piece: >-
    Déplacez un chapeau libre de votre {shared, select, yes {équipe} other {couleur}}, sur le plateau ou depuis le
    refuge. Un chapeau est libre s'il n'est pas prisonnier.{shared, select, yes { Vous gardez votre tour même si seul
    votre partenaire en a encore.} other { Qui n'en a plus saute son tour.}}
  move: >-
    Un chapeau parcourt exactement autant de cases que de points, dans le sens qu'on veut, mais sans faire demi-tour. Il
    peut tourner aux carrefours et passer par-dessus les autres. En sortant, la case devant le refuge compte pour un.
  capture: >-
    Si vous finissez sur des chapeaux adverses, vous les prenez tous : posez le vôtre dessus. La pile se déplace alors
    comme un seul chapeau ; elle peut prendre et être prise. Vos propres chapeaux restent côte à côte.
  rest: >-
    Une case grise n'accueille {room, plural, one {qu'un chapeau ou une pile} other {que # chapeaux ou piles}}, et
    personne n'y est pris.
  refuge: >-
    {returns, select, yes {Un chapeau n'entre que dans le refuge de sa couleur, et seulement avec un prisonnier adverse.
    Le refuge compte pour une case, et le compte juste est inutile. Les adversaires y restent pour de bon ; vos chapeaux
    pris dans la pile sont libérés.} other {Un chapeau sorti de son refuge n'y revient jamais. Ses prisonniers le
    suivent jusqu'au bout.}}
  leftover: S'il reste des points, vous pouvez les jouer tous en sortant un chapeau de ce refuge, ou y renoncer.
  teams: >-
    {teams, select, facing {Vous faites équipe avec le joueur d'en face.} other {Le premier et le troisième joueur
    font équipe contre le deuxième et le quatrième.}} Les partenaires partagent les cases et ne se prennent
    jamais.{returns, select, yes { Un chapeau du partenaire ramené dans un refuge retourne, libre, dans le sien.} other
    {}}
  golden-hat: >-
    Le chapeau doré se prend et se transporte comme un adversaire, mais ne rapporte rien. Une fois dans votre refuge, il
    est à vous jusqu'à ce qu'on vous le prenne. Il prend même sur les cases grises, où il reste lui-même à l'abri.
  golden-move: >-
    Seul le chapeau doré peut s'arrêter en route pour prendre, puis jouer le reste des points dans n'importe quel sens,
    même en arrière. Il peut ramener ce prisonnier au refuge dans le même coup.
  end: >-
    La partie s'arrête quand une seule {teams, select, none {couleur} other {équipe}} a encore des chapeaux libres, sur
    le plateau ou au refuge. {winner, select, survivor {C'est elle qui gagne.} gold {Celui qui a le chapeau doré gagne,
    même s'il ne fait que le transporter. Si personne ne l'a pris, on compte les prisonniers.} other {La victoire va à
    qui détient le plus de chapeaux adverses, transportés ou au refuge{teams, select, none {} other {, les partenaires
    comptant ensemble}}. À égalité, on partage la victoire.}}
  notation: >-
    Notez le lancer, le départ et l'arrivée : `3 refuge-2`, `4 2-6`{returns, select, yes {, `5 2-refuge-1`} other
    {}}.{has-gold, select, yes { Le chapeau doré sort par `3 or-G2`, et on note où il prend : `5 G2-G4-G1`.} other {}}
    De plusieurs piles sur une case, la dernière arrivée bouge ; `3 12/1-15` déplace la première.
  position: >-
    Dans la position `G:G2+B,7:B26`, Vert (G) joue, avec un chapeau en 2 sur un bleu et un autre en 7 ; Bleu en a un en
    26. Les autres sont au refuge.{has-gold, select, yes { `G7*` est le chapeau doré, et `G7+N` le transporte.} other
    {}}
  claim: Le nombre après `=` doit être celui des chapeaux adverses que vous détenez. On peut l'omettre.
words:
  gold: "{n, plural, one {# chapeau doré} other {# chapeaux dorés}}"
  one-stop: Un coup ne nomme que la case où il finit.
  not-golden: C'est un chapeau ordinaire.
  no-prey: Il n'y a personne à prendre en {cell}.
  too-far: Il ne peut pas atteindre {cell} en gardant un point.
  no-prisoner: Ce chapeau ne transporte aucun adversaire.
  refuge-far: Son refuge est trop loin pour ce lancer.
  none-left: "{gold, select, yes {Le coup ne dit pas où va le chapeau doré.} other {Il ne reste aucun point.}}"
