title: Die Lotterie
summary: Zehn Glückszahlen auf deinem Los, fünf rote und fünf schwarze.
rules:
  aim: Streiche als Erster alle Zahlen auf deinem Los durch.
  throw: "Wenn du dran bist, wirfst du einmal alle vier Würfel: zwei rote und zwei schwarze."
  scoring: "Die roten Würfel bilden eine rote Zahl, die schwarzen eine schwarze, in beliebiger Folge: 2 und 1 ergeben 12. Streiche jede, die noch auf deinem Los steht. Rot und Schwarz werden nie gemischt."
  end: Wer zuerst nichts mehr zu streichen hat, gewinnt sofort.
captions:
  example: Anna streicht die rote 12 und die schwarze 56. Bens rote 1 und schwarze 2 ergeben nichts.
words:
  prepare: Jeder nimmt ein Los; darauf stehen {numbers}, einmal in Rot und einmal in Schwarz.
  line: die beiden roten, dann die beiden schwarzen Würfel, etwa `2+1+5+6`
  claimed: die Anzahl der Zahlen, die der Spieler gestrichen hat
