title: Le cent un sans un
aliases: [Cent un]
summary: Une longue ascension, et un seul 1 vous renvoie tout en bas.
rules:
  aim: Arriver le premier à {goal} points.
  throw: À votre tour, lancez le dé, puis relancez-le jusqu'à ce que vous décidiez d'arrêter.
  stop: Vous devez vous arrêter si vous faites un 1, ou si vous atteignez {goal}.
  scoring: Chaque lancer s'ajoute à votre total, que vous gardez d'un tour à l'autre. Un 1 le ramène à 0.
  end: Le premier à {goal} ou plus gagne aussitôt.
notes:
  wipe: Le 1 efface aussi les points des tours précédents, pas seulement ceux du tour en cours.
captions:
  example: Anne avait 15 points, puis 20, et elle perd tout.
words:
  line: tous ses lancers, par exemple `6 5 4`
