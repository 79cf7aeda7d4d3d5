title: Das Sechserspiel
summary: "Sechs Würfe, sechs Zeilen: Hebst du die beste für eine 6 auf, die vielleicht nie kommt?"
rules:
  aim: Hole die meisten Punkte, indem du hohe Würfe in hohe Zeilen schreibst.
  row: Wähle nach jedem Wurf eine deiner Zeilen von 1 bis 6, die noch leer ist. In jede Zeile kommt im ganzen Spiel nur ein Wurf.
  scoring: Deine Punkte sind die Augenzahl mal die Nummer der Zeile.
captions:
  example: In Zeile 6 (`@6`) bringt eine 6 volle 36 Punkte, eine 1 nur 6.
words:
  line: den Wurf und seine Zeile, etwa `5 @6`
