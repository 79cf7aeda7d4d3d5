rules:
  setup: "Chacun lance un dé : celui qui fait le plus sera le premier joueur. {prepare}"
  turn-order: Le premier joueur commence, puis le tour passe à gauche.
  throw: "{one-throw, select, yes {À votre tour, lancez une fois {dice, plural, one {le dé} other {les # dés ensemble}}.} other {À votre tour, lancez autant de fois que ces règles le disent.}}"
  keep: Vous pouvez garder les dés de votre choix parmi ceux qui sont sur la table, et relancer tous les autres. Un dé gardé peut encore être relancé plus tard dans le tour.
  end: "{has-rounds, select, yes {{rounds, plural, one {La partie s'arrête quand chacun a joué une fois.} other {La partie s'arrête après # manches. Dans une manche, chacun joue une fois.}}} other {La partie s'arrête quand le but est atteint.}} {win, select, highest {Le plus gros total gagne ; les ex æquo se partagent la victoire.} lowest {Le plus petit total gagne ; les ex æquo se partagent la victoire.} not-highest {Le plus gros total perd et tous les autres gagnent ; si tous sont à égalité, tous gagnent.} not-lowest {Le plus petit total perd et tous les autres gagnent ; si tous sont à égalité, tous gagnent.} other {Qui est encore en jeu gagne.}}"
  notation: "On écrit une ligne par tour : {line}.{by-total, select, yes { Le total peut remplacer les dés.} other {}}"
  claim: Le nombre après `=` doit être {claimed}. On peut l'omettre.
  position: "Une position donne le numéro de celui qui joue, puis ce qu'ont les joueurs : `{start-position}`."
options:
  rounds: Le nombre de manches à jouer.
  tokens: Le nombre de jetons que reçoit chaque joueur.
words:
  prepare: Inscrivez les noms, dans l'ordre du jeu.
  line: "{one-throw, select, yes {{dice, plural, one {le nombre obtenu} other {les dés, reliés par `+`}}} other {ses lancers dans l'ordre{dice, plural, one {} other {, les dés de chacun reliés par `+`}}}}"
  claimed: le total du joueur à la fin de son tour
  red-die: "{n, plural, one {# dé rouge} other {# dés rouges}}"
  black-die: "{n, plural, one {# dé noir} other {# dés noirs}}"
  pot: Cagnotte
  reached: Total commun
