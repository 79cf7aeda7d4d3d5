use: SPIEL
short: Nur das Spielbrett drucken
long: "Schreibt das Brett als PDF, in Teilen zum Zusammenkleben, wenn es größer als das Papier ist.\nAls SVG ist es eine Zeichnung in Originalgröße, mit einer Ebene für Schneideplotter."
examples: "coffret board goose --size 60cm\ncoffret board draughts --cell 30mm --format svg"
