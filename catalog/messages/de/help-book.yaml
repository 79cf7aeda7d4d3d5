use: "[SPIEL…]"
short: Das Regelbuch erstellen
long: "Erstellt das Regelbuch der genannten Spiele oder aller Spiele, mit Inhalt, Diagrammen und Register.\nEine Option gilt für die Spiele, die sie haben, und ändert ihren Text."
examples: "coffret book --lang de\ncoffret book goose snakes --booklet\ncoffret book --format html -o regeln.html"
flag-booklet: zwei Seiten nebeneinander, zum Falten und Heften geordnet
flag-format: "das `FORMAT`: pdf oder html"
