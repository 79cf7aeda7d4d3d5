title: Der goldene Hut
summary: Hol dir den goldenen Hut aus der Mitte, dann ist kein Feld mehr vor dir sicher.
options:
  win: Mit `gold` gewinnt, wer am Ende den goldenen Hut hat, mit `prisoners`, wer die meisten Gefangenen hat.
captions:
  raid: "Eine 5: Der goldene Hut geht zwei Felder, fängt, kehrt um und fängt nach dreien noch einmal."
