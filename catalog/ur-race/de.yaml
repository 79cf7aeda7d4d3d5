title: Das Rennen von Ur
aliases: [Zwanzig-Felder-Spiel]
summary: Eile von Rosette zu Rosette über das uralte Brett und wirf deinen Gegner zurück an den Anfang.
captions:
  enter: Eine 3 setzt einen Stein auf das dritte Feld.
  safe: Auf der mittleren Rosette ist Schwarz sicher.
