title: Rot und Schwarz
summary: Die roten Würfel geben, die schwarzen nehmen.
rules:
  aim: Sammle in {rounds} Runden die meisten Punkte.
  throw: "Wenn du dran bist, wirfst du einmal alle vier Würfel: zwei rote und zwei schwarze."
  scoring: Dein Stand steigt um die beiden roten Würfel und sinkt um die beiden schwarzen. Er darf unter null fallen.
captions:
  example: Rot 6 und 2 gegen Schwarz 3 und 1 macht 8 − 4, also 4 Punkte.
words:
  line: die beiden roten, dann die beiden schwarzen Würfel, etwa `6+2+3+1`
