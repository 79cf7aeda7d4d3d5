title: Deckel drauf
summary: Verstecke die Zahlen 1 bis 9 unter Chips, solange die Würfel mitspielen.
rules:
  aim: Lass so wenig wie möglich offen.
  turn-order: Du würfelst weiter, solange du eine Zahl abdecken kannst; dann wandert der Plan nach links. Der erste Spieler beginnt jede Runde.
  throw: Wirf beide Würfel, solange 7, 8 oder 9 offen ist, und nur einen, sobald alle drei abgedeckt sind.
  cover: Nach jedem Wurf musst du, wenn es geht, die Summe der Würfel abdecken oder die Zahlen beider Würfel oder nur eine davon. Du hast die Wahl.
  open: Abdecken kannst du nur eine Zahl von 1 bis 9, die noch offen ist.
  scoring: "Kannst du nichts abdecken, ist dein Durchgang vorbei: Zähle die offenen Zahlen zu deinem Stand und räume den Plan ab. Deckst du alle neun ab, endet er mit 0."
captions:
  example: "Eine 2 und eine 5 decken 2 und 5 ab oder die 7. Am Ende bleiben 1, 3, 4, 8 und 9 offen: 25 Punkte."
words:
  prepare: Dieser Spieler nimmt den Plan mit allen neun offenen Zahlen und neun Chips.
  line: einen Wurf und was er abdeckt, etwa `2+5 @7` oder `2+5 @2 @5`; ein Wurf allein beendet den Durchgang
  claimed: die Summe aus den beendeten Durchgängen des Spielers
  one-die: "7, 8 und 9 abgedeckt? Weiter mit einem Würfel."
