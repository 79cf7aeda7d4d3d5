title: Pachisi
summary: Jag vier Figuren ums Kreuz, schick die anderen zurück ins Lager und versperr ihnen den Weg.
notes:
  start: "Ein Startfeld schützt nicht: Wer herauskommt, erwischt einen Gegner, der dort steht."
options:
  colours: "Mit `2` haben zwei Spieler je zwei Farben: A und C gegen B und D. Deine acht Figuren spielen wie eine Farbe, behalten aber ihre Startfelder und Zielgassen."
  seats: Die Farbe (auf Englisch) oder der Buchstabe jedes Spielers, in Spielreihenfolge, etwa `B C D A`.
captions:
  start: Bereit zum Start, zu viert.
  pair: Rot kommt an der Sperre auf 2 nicht vorbei.
  home: Eine 3 bringt Rot von 38 nach A2.
