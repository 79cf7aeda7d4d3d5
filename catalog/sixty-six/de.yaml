title: Vorsicht, Sechsundsechzig
summary: Eine Summe für den ganzen Tisch, und keiner will sie zum Überlaufen bringen.
rules:
  aim: Lass einen anderen die {limit} erreichen.
  scoring: Zähle deine Würfel zur gemeinsamen Summe und rücke den Chip auf diese Zahl vor. Es geht so oft reihum wie nötig.
  end: Wer die Summe auf {limit} oder mehr bringt, verliert, und alle anderen gewinnen.
captions:
  example: Die gemeinsame Summe wächst mit jedem Wurf. Anna landet genau auf 66 und verliert.
words:
  prepare: Der Chip kommt auf die 0 des Zahlenwegs.
  claimed: die gemeinsame Summe, wie dieser Spieler sie hinterlässt
