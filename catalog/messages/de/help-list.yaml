use: ""
short: Die Spiele auflisten
long: Listet die Spiele mit ihren Kennungen auf. Wo ein Spiel verlangt wird, genügt seine Kennung oder sein Titel.
examples: "coffret list\ncoffret list --players 4 --age 6"
players: nur Spiele für `N` Spieler
age: nur Spiele für ein Kind von `N` Jahren
json: eine Zeile JSON je Spiel
head-players: Spieler
head-age: Alter
head-minutes: Minuten
total: "{n, plural, =0 {Kein Spiel passt.} one {# Spiel} other {# Spiele}}"
