title: Fenêtres de château, de ferme ou de prison
aliases: [Fenêtres de château, Fenêtres]
summary: "Six carreaux, quatre ou deux : choisissez votre fenêtre, et espérez que les dés suivent."
rules:
  aim: Sortir le plus souvent possible le nombre de sa fenêtre, en trois manches.
  throw: Votre tour se compose de trois lancers des trois dés. On ne garde jamais de dé.
  window: "Juste après votre premier lancer, choisissez une fenêtre que vous n'avez pas encore jouée : le 6 du château, le 4 de la ferme ou le 2 de la prison."
  scoring: Chaque dé qui montre votre fenêtre, dans l'un des trois lancers, vaut un point.
captions:
  example: Quatre 6 font quatre points au château ; trois 4 en font trois à la ferme.
words:
  line: le premier lancer, la fenêtre, puis les deux autres lancers, par exemple `6+2+6 @6 1+6+3 6+5+5`
  castle: Château
  farm: Ferme
  prison: Prison
