title: Le sept-qui-rit
summary: À gauche, à droite ou sur le sept ? Misez, et faites sauter la banque.
rules:
  aim: Avoir le plus de jetons à la fin.
  setup: "Donnez {tokens} jetons à chacun et posez le tapis sur la table. Désignez un banquier : il garde les dés toute la partie et joue en dernier."
  turn-order: À chaque manche, les joueurs misent l'un après l'autre, à partir de la gauche du banquier, puis celui-ci lance.
  throw: "Seul le banquier lance : les deux dés ensemble, une fois par manche."
  stake: Chaque joueur, sauf le banquier, peut poser des jetons de sa réserve sur les cases de 2 à 12, ou passer. Ne mélangez pas vos mises avec celles des autres.
  scoring: "La colonne où se trouve le total des dés perd : toutes ses mises vont à la banque. Chaque mise de l'autre colonne revient doublée. Une colonne porte {left}, l'autre {right}."
  seven: Avec un 7, les deux colonnes perdent et chaque mise sur le 7 revient triplée. Après tout autre lancer, une mise sur le 7 {seven, select, lost {va à la banque} other {reste en place}}.
  end: Qui n'a plus rien en main ni sur le tapis est éliminé. La partie s'arrête après {rounds, plural, one {un lancer} other {# lancers}}, ou plus tôt si la banque est vide ou reste seule. Chacun reprend ses mises, et le plus riche gagne, banquier compris ; les ex æquo se partagent la victoire.
notes:
  bank: Doublée et triplée s'entendent mise comprise. La banque paie toujours tout, quitte à s'endetter.
options:
  seven: Avec `lost`, la banque ramasse les mises sur le 7 à tout autre total, ce qui est plus juste pour elle.
captions:
  example: "Anne mise trois jetons sur le 4 (`3@4`). Zoé tient la banque et fait 4 : elle les ramasse, et en paie deux à Paul pour sa mise sur le 5."
words:
  line: "`3@4 2@7` mise trois jetons sur le 4 et deux sur le 7, `passe` ne mise rien, et `3+4` est le lancer du banquier"
  claimed: le nombre de jetons que le joueur a en main
