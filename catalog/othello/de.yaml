title: Modernes Reversi
aliases: [Othello]
summary: "Reversi wie im Turnier: Ein einziger Stein kann Linien in alle Richtungen umdrehen."
notes:
  one-line: null
  tally: Im Turnierergebnis zählen leere Felder für den Sieger, bei einem Unentschieden je zur Hälfte.
captions:
  turning: Schwarz schließt auf f3 zwei Linien und dreht beide um.
