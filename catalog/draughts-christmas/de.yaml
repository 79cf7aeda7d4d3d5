title: Weihnachtsdame
aliases: [Rentiere und Wichtel]
summary: "Rentiere gegen Wichtel: Wer steht noch auf dem Brett, wenn der Weihnachtsmann kommt?"
rules:
  squares: Gespielt wird nur auf den Feldern mit einer kleinen Zahl; in Farbe sind das die roten. Die Rentiere sitzen an Reihe 1.
  turn-order: Die Rentiere beginnen, dann wird abwechselnd gezogen, und niemand darf passen.
  notation: "Notiere Start und Ziel: `d4-e5`, beim Schlagen `c3xe5`. In der Stellung `W:Wc3,Ke5:Bf6` steht W für die Rentiere, die am Zug sind, B für die Wichtel und K für eine Dame."
notes:
  huffing: null
  longest: null
  landing: Eine Dame schlägt nur weiter, wenn es von dem gewählten Feld aus geht.
words:
  white: Rentiere
  black: Wichtel
