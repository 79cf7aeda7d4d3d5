title: Le jeu de six
summary: "Six lancers, six lignes : garderez-vous la meilleure pour un 6 qui ne viendra peut-être pas ?"
rules:
  aim: Marquer le plus de points en plaçant ses meilleurs lancers sur les lignes qui rapportent le plus.
  row: Après chaque lancer, choisissez une de vos lignes, de 1 à 6, qui est encore vide. Chaque ligne ne reçoit qu'un lancer dans la partie.
  scoring: Vous marquez le dé multiplié par le numéro de la ligne.
captions:
  example: Sur la ligne 6 (`@6`), un 6 vaut 36, et un 1 ne vaut que 6.
words:
  line: le lancer et sa ligne, par exemple `5 @6`
