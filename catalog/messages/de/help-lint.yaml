use: "[ORDNER]"
short: Die Fehler in deinen eigenen Spielen finden
long: "Meldet jeden Fehler in einem Ordner mit Beschreibungen oder in einer Datei, mit Zeile und Spalte. Ohne\nAngabe wird der Ordner von --games geprüft, sonst die eingebauten Spiele.\nDer Exit-Status ist 0 ohne Fehler (Warnungen zählen nicht), 1 mit Fehlern und 2, wenn kein Spiel geprüft werden konnte."
examples: "coffret lint spiele\ncoffret lint spiele/ausflug.yaml"
json: eine Zeile JSON pro Befund
