title: Die hohe Hausnummer
summary: "Drei Würfe, drei Ziffern: Ist diese 4 gut genug für die Hunderter?"
rules:
  aim: Baue die höchste dreistellige Hausnummer.
  throw: Wenn du dran bist, würfelst du dreimal nacheinander.
  place: Schreibe jeden Wurf an eine noch leere Stelle, Hunderter, Zehner oder Einer, bevor du weiterwürfelst. Eine Ziffer bleibt, wo sie steht.
captions:
  example: Anna setzt ihre 4 auf die Zehner (`4@10`) und hebt die Hunderter für eine 6 auf. Ben vergab sie zu früh.
words:
  line: jeden Wurf mit seiner Stelle, etwa `4@10 6@100 2@1`
  claimed: die Hausnummer
  game: Spiel {n}
