interrupted: Abgebrochen.
arguments: "Dieser Befehl lautet: {usage}\nZum Beispiel:\n{examples}"
flag-lang: "die Sprache: {known}"
flag-games: ein `ORDNER` mit eigenen Spielen
flag-players: die Zahl `N` der Spieler
flag-option: eine Option des Spiels als `NAME=WERT`; mehrfach möglich
