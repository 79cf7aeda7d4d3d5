title: Pachisi
summary: Faites le tour du jardin, renvoyez les autres au palais et barrez-leur la route.
rules:
  setup: >-
    {already, select, yes {Chaque couleur a {pieces} {men} : posez-en un sur sa case de départ, et les autres dans son
    palais.} other {Placez les {pieces} {men} de chaque couleur dans leur palais.}}{colours, plural, =2 {} other
    {{teams, select, none {{has-duel, select, yes { À deux, prenez des coins opposés.} other {}}} other {}}}}{has-seats,
    select, yes { Cette partie se joue avec {seated}.} other {}}
  enter: >-
    Avec {has-enter, select, yes {un {enter}} other {n'importe quel lancer}}, vous pouvez poser un {man} du palais sur
    sa case de départ{barred, select, yes {, sauf si un autre de sa couleur s'y trouve} other {}}. Il ne va pas plus
    loin.
  capture: >-
    {kind, select, hat {Si vous tombez sur des chapeaux adverses, coiffez-les tous et emmenez-les prisonniers. Ceux de
    votre {teams, select, none {couleur} other {équipe}} qu'ils transportaient rentrent au palais, libres.} other {Si
    vous tombez sur un {man} adverse, il retourne dans son palais.}}
  prisoners: >-
    Quand un chapeau atteint ou dépasse la dernière case {has-safe, select, yes {refuge } other {}}avant son allée, ses
    prisonniers rentrent dans leur palais.
  rest: >-
    {pairs, select, barrier {Personne n'est pris sur une case grise : deux couleurs peuvent s'y côtoyer.} other {Une
    case grise accueille tout le monde : personne n'y est pris{pairs, select, share {} never {} other { ni bloqué}}.}}
leads:
  rest: Cases refuges.
notes:
  middle: "{goal, select, fill {L'arrivée, c'est votre allée : personne n'entre au centre.} other {}}"
  start: "Une case de départ ne protège pas : le {man} qui sort prend l'adversaire qui s'y trouve."
variants:
  colours=1: Chaque joueur n'a qu'une couleur.
  colours=2: >-
    À deux, prenez chacun deux couleurs opposées. Elles jouent comme une seule, mais chacune garde son départ et son
    allée. Rangez les deux pour gagner.
labels:
  colours: Couleurs par joueur
  colours=1: Une couleur chacun
  colours=2: Deux couleurs chacun
options:
  colours: À deux, chacun peut jouer deux couleurs opposées.
  seats: La couleur de chaque joueur, dans l'ordre du jeu, par exemple « vert jaune bleu rouge ».
tip: >-
  Sur une case refuge, laissez passer un adversaire, puis lancez-vous à sa poursuite. Évitez les cases de départ des
  autres.
story: Venu d'Inde, le pachisi est l'ancêtre de bien des jeux de parcours de nos familles.
captions:
  palace: "Rouge est prêt : trois au palais, un au départ."
  safe: Sous l'ombrelle, Rouge sera à l'abri de Jaune.
  pair: Rouge ne peut pas franchir le barrage jaune.
  home: Avec un 3, Rouge entre dans son allée.
