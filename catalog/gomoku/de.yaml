title: Gomoku
aliases: [Fünf in einer Reihe]
summary: "Fünf in einer Reihe: in einer Minute gelernt und voller Fallen."
options:
  size: Die Felder an jeder Brettseite; wer eine Größe wählt, spielt ohne Grenze für die Steine.
captions:
  setup: "Das leere Brett: Die Steine kommen in die Felder."
  row: Der Stein auf e5 vollendet eine schräge Reihe und gewinnt.
