title: Hunderteins ohne Eins
aliases: [Hunderteins]
summary: Ein langer Aufstieg, und eine einzige 1 wirft dich ganz nach unten.
rules:
  aim: Erreiche als Erster {goal} Punkte.
  throw: Wenn du dran bist, würfelst du einmal und dann weiter, bis du aufhören möchtest.
  stop: Du musst aufhören, wenn du eine 1 würfelst oder {goal} erreichst.
  scoring: Jeder Wurf kommt zu deinem Stand, mit dem du im nächsten Zug weitermachst. Eine 1 setzt ihn auf 0 zurück.
  end: Wer zuerst {goal} oder mehr hat, gewinnt sofort.
notes:
  wipe: Die 1 löscht auch die Punkte früherer Züge, nicht nur die des laufenden.
captions:
  example: Anna hatte 15 Punkte, dann 20, und verliert alle.
words:
  line: alle Würfe, etwa `6 5 4`
