title: Der Hutturm
summary: "Niemand kehrt heim: Die Stapel wachsen, bis ein Hut auf allen anderen sitzt."
differs:
  - Gespielt wird wie bei der Hütchenjagd, aber niemand kehrt heim.
  - Ein Hut, der sein Haus verlassen hat, darf nie zurück. So wachsen die Stapel immer weiter.
  - Gefangene zählen nicht. Wer als Letzter einen freien Hut hat, gewinnt.
tip: >-
  Lass einen Hut so lange wie möglich im Haus. Dort ist er sicher, und ganz am Ende schnappt er sich vielleicht den
  Turm.
