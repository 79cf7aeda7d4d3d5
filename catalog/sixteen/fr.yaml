title: Seize et on est mort
summary: Approchez-vous de 15, mais pas un point de plus.
rules:
  aim: S'approcher de {dead} sans l'atteindre, pour laisser les allumettes aux autres.
  turn-order: Le tour passe à gauche, et le perdant d'une manche ouvre la suivante.
  throw: À votre tour, lancez le dé plusieurs fois et additionnez.
  third-throw: Il faut lancer au moins deux fois, et qui ose un troisième lancer doit en faire un quatrième. Ensuite, on s'arrête ou on continue, un lancer à la fois.
  dead: À {dead} ou plus, vous êtes mort et ne lancez plus. Vous perdez la manche, qui s'arrête aussitôt.
  scoring: Si personne ne meurt, le plus petit total perd la manche. À égalité, celui qui a joué avant l'emporte. Le perdant prend une allumette au milieu.
  second-half: Quand le milieu est vide, le perdant reçoit l'allumette du joueur qui a, dans la manche, le meilleur total sous {dead}. Dès lors, qui n'a pas ou plus d'allumette est sauvé et quitte le jeu.
  end: Le joueur qui se retrouve avec toutes les allumettes perd, et tous les autres gagnent.
notes:
  giver: Si le milieu est vide et que le premier à lancer meurt, c'est le joueur suivant qui donne l'allumette.
captions:
  example: Avec 11 contre 13, Anne prend une allumette et recommence. Puis Paul meurt.
words:
  prepare: "Placez au milieu deux allumettes par joueur, plus une : {supply} à {players} joueurs."
  line: tous ses lancers, par exemple `4 4 3 2`
  claimed: la somme des lancers de ce tour
  middle: Au milieu
  centre: Le milieu
