title: Reversi
summary: "Schließe eine Reihe ein und drehe sie auf deine Farbe: Bis zum letzten Feld ist nichts entschieden."
notes:
  one-line: Anders als im modernen Spiel dreht ein Zug nie mehr als eine Linie um.
captions:
  setup: Die ersten vier Steine.
  enclosing: Ein Stein auf f5 schließt e5 ein und dreht ihn um.
  turning: Rot schließt auf f3 zwei Linien und wählt die waagerechte.
