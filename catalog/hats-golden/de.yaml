title: Der goldene Hut
summary: Hol dir den goldenen Hut aus der Mitte, dann ist kein Feld mehr vor dir sicher.
differs:
  - Gespielt wird wie bei der Hütchenjagd, mit einem goldenen Hut auf der Sonnenblume.
  - Wer ihn fängt und heimträgt, spielt mit ihm, bis ein anderer ihn fängt.
  - Auf Lichtungen ist er sicher und fängt trotzdem. Er darf unterwegs fangen und den Rest in jede Richtung ziehen.
  - "{winner, select, gold {Wer ihn am Ende hat, gewinnt.} other {Er zählt nicht als Gefangener.}}"
rules:
  setup: >-
    Jeder stellt {pieces, plural, one {seinen Hut} other {seine # Hüte}} ins Haus seiner Farbe.{teams, select, none
    {{has-duel, select, yes { Zu zweit sitzt ihr euch gegenüber.} other {}}} other {}}{has-gold, select, yes { Der
    goldene Hut kommt auf die Sonnenblume.} other {}}{has-seats, select, yes { Diesmal spielen {seated}.} other {}}
variants:
  win=gold: Wer am Ende den goldenen Hut hat, gewinnt.
  win=prisoners: Wer die meisten Gefangenen hat, gewinnt. Der goldene Hut zählt nicht.
labels:
  win: Wer gewinnt
  win=gold: Goldrausch
  win=prisoners: Großer Fang
options:
  win: Ob der goldene Hut oder die Zahl der Gefangenen entscheidet.
tip: "Halt mit dem goldenen Hut auf Lichtungen an: Dort fängt ihn niemand."
captions:
  raid: "Eine 5: Der goldene Hut fängt nach zwei Feldern, kehrt um und fängt nach drei weiteren noch einmal."
  start: Der goldene Hut wartet auf der Sonnenblume.
