rules:
  aim: Soyez le premier à aligner {length} pions de votre couleur, et barrez à temps les lignes adverses.
  setup: >-
    Le plateau est vide au départ. Chacun prend {pieces, plural, =0 {une couleur, avec autant de pions qu'il en faut}
    other {une couleur et # pions}}.
  turn-order: >-
    On joue à tour de rôle, et {first, select, Blancs {les Blancs commencent} Noirs {les Noirs commencent} other
    {{first} commence}}.
  placing: >-
    {per-turn, plural, one {À votre tour, posez un pion sur une case vide du plateau. Il ne bouge plus ensuite, et on ne
    peut pas passer.} other {À votre tour, posez # pions sur des cases vides ; au tout premier tour, un seul. Ils ne
    bougent plus ensuite, et on ne peut pas passer.}}
  dropping: Un pion se pose sur la rangée du bas, ou juste au-dessus d'un autre pion.
  capture: >-
    Si votre nouveau pion et un autre des vôtres enferment exactement {run, plural, one {un pion adverse} other {# pions
    adverses}} en ligne droite, retirez-{run, plural, one {le} other {les}} du plateau. Un même pion peut prendre dans
    plusieurs directions à la fois. {captures, plural, =0 {} one {La première prise gagne la partie.} other {Réussir #
    prises gagne aussi la partie.}}
  row: >-
    Vous gagnez dès que {length} de vos pions se suivent en ligne droite : horizontale, verticale ou diagonale. Une
    ligne plus longue {exact, select, yes {ne compte pas} other {gagne aussi}}.
  draw: >-
    Si {pieces, plural, =0 {le plateau est plein} other {tous les pions sont posés}} sans que personne ait gagné, la
    partie est nulle.
  notation: >-
    Notez la case de chaque pion par sa colonne et sa rangée : `c3`. Une position dit qui joue, puis les cases de chaque
    camp : `{first-key}:{first-key}c3:{second-key}b2`. {pieces, plural, =0 {} other {Ajouter `+20` à une liste dit
    combien de pions ce camp a encore.}}
notes:
  bracket: >-
    {run, plural, =0 {} other {Seul le pion qu'on vient de poser peut prendre. On peut se poser sans risque entre des
    pions adverses.}}
  stay-out: >-
    {run, plural, =0 {} other {{pieces, plural, =0 {} other {Les pions pris ne reviennent pas en jeu.}} Une case libérée
    par une prise peut resservir.}}
