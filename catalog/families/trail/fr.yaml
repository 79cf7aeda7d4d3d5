rules:
  aim: Arrivez le premier à la case {goal}.
  setup: >-
    Chacun choisit une couleur et pose son pion sur le départ, la case {start}.{has-tokens, select, yes { {purses,
    plural, one {Chacun reçoit {each} jetons} other {Dans l'ordre du jeu, les joueurs ont {each} jetons}}, et on en met
    {stake} de plus par joueur dans la caisse.} other {}}
  turn-order: >-
    On joue chacun son tour, vers la gauche{has-again, select, yes { ; après un {again}, on rejoue, même sans avoir pu
    avancer} other {}}{has-miss, select, yes {, en sautant ceux qui doivent attendre} other {}}. Un premier lancer
    chacun désigne qui commence : le plus haut l'emporte.
  move: Vous devez avancer votre pion d'une case par point.
  opening: Depuis le départ, ces lancers mènent tout droit à une autre case.
  squares: >-
    Si vous vous arrêtez sur une case spéciale, faites ce que dit le tableau. Les cases que l'on traverse ne comptent
    pas.
  slides: >-
    Au pied d'une échelle, grimpez jusqu'en haut ; sur la tête d'un serpent, glissez jusqu'à sa queue. Il faut s'y
    arrêter : passer dessus ne suffit pas.
  chain: >-
    {chain, select, yes {Si une case vous envoie sur une autre case spéciale, obéissez aussi à celle-ci. Mais si elle
    vous renvoie là où vous êtes déjà tombé pendant ce tour, restez sur place et passez un tour.} other {Seule compte la
    case atteinte par le lancer, pas celle où elle vous envoie.}}
  tokens: >-
    Payez la caisse là où le plateau indique un moins, et servez-vous là où il indique un plus. Tout le monde peut
    s'endetter, même la caisse : notez ce qui est dû.
  meeting: >-
    {meeting, select, swap {Le pion sur lequel vous tombez va sur la case d'où vous êtes parti.} restart {Le pion sur
    lequel vous tombez retourne au départ.} other {Plusieurs pions peuvent partager une case.}}
  overshoot: >-
    {overshoot, select, win {Pas besoin du compte juste pour arriver en {goal}.} stay {Il faut le compte juste pour
    arriver en {goal} : avec trop de points, on ne bouge pas.} other {Il faut le compte juste pour arriver en {goal} :
    avec trop de points, on touche l'arrivée et on compte le reste à reculons.}}
  end: >-
    Le premier pion qui s'arrête en {goal} gagne{has-tokens, select, yes {, et son joueur prend la caisse telle qu'elle
    est} other {}}.{has-hold, select, yes { Si tous les pions attendent d'être délivrés, personne ne gagne.} other {}}
  notation: >-
    Notez un lancer par ligne : {dice, plural, one {`4`} other {les dés, comme `3+4`, ou leur total}}.{has-miss, select,
    yes { Un tour passé se note `passe`, ou pas du tout.} other {}}
  position: >-
    Dans la position `R:R12:B5`, Rouge (R) joue et se trouve en 12, Bleu (B) en 5.{has-miss, select, yes { `B5,M2`
    ajoute deux tours à passer.} other {}}{has-hold, select, yes { `B5,H` attend d'être délivré.} other {}}{has-tokens,
    select, yes { `B5,T16` précise que Bleu a 16 jetons.} other {}}
  claim: >-
    Le nombre après `=` doit être la case où le pion finit{has-tokens, select, yes {, et un second nombre ses jetons,
    comme dans `3 = 49, 16`} other {}}. On peut l'omettre.
words:
  pot: Caisse
  head-name: Image
  head-squares: Cases
  head-effect: Effet
  head-throw: Lancer
  head-slides: De → à{has-tokens, select, yes { (jetons)} other {}}
  effect-go: Allez en {square}.
  effect-ahead: Avancez de {n, plural, one {# case} other {# cases}}.
  effect-behind: Reculez de {n, plural, one {# case} other {# cases}}.
  effect-repeat: >-
    {way, select, forward {Recomptez vos points en avançant.} back {Recomptez vos points à reculons.} other {Continuez
    d'autant dans le même sens.}}
  effect-miss: Passez {n, plural, one {un tour} other {# tours}}.
  effect-hold: Attendez qu'un autre pion tombe ici.
  effect-again: Rejouez.
  effect-win: Prenez {token}.
  effect-pay: Payez {token}.
  sign-go: "→ {square}"
  sign-ahead: "+{n}"
  sign-behind: "−{n}"
  sign-repeat: "{way, select, back {recule} other {× 2}}"
  sign-miss: "{n, plural, one {# tour} other {# tours}}"
  sign-hold: attends
  sign-again: rejoue
  sign-win: "(+{n})"
  sign-pay: "(−{n})"
  ladder: Échelles
  snake: Serpents
  goose: Oie
  goose-back: Oie retournée
  bridge: Pont
  inn: Auberge
  well: Puits
  maze: Labyrinthe
  prison: Prison
  fall: Chute
  skull: Tête de mort
