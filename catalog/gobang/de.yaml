title: Gobang
summary: "Fünf in einer Reihe mit Biss: Zwei Steine nebeneinander können gefangen werden."
captions:
  capture: Ein roter Stein auf d2 fängt b2 und c2.
  bracket: Gelb legt auf c2 und verliert nichts.
