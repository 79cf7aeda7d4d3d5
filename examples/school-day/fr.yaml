title: En route pour l'école !
summary: Attrapez le car, évitez l'averse, et arrivez avant la sonnerie.
rules:
  aim: Arrivez le premier à l'école, case {goal}.
captions:
  start: Tout le monde part de la maison.
  first: Un premier lancer de 3 mène à un bon livre.
words:
  pawn: "{n, plural, one {# cartable} other {# cartables}}"
  reading: Un bon livre
  bus: Le car scolaire
  late: Panne de réveil
  snack: Le goûter
  rain: Une averse
  pencil-case: Crayon perdu
