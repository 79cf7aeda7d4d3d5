sheet: Spielblock
mat: Spielplan
mats: Spielpläne
card: Karten
names: Namen
round: Runde {n}
total: Summe
one-kind: Ein Extra hat entweder `sheet` oder `mat`.
numbers: "„{text}“ muss eine Zahl oder ein Bereich wie 1..9 sein, mit höchstens {limit} Zahlen."
rows: "`repeat` ist eine einzige Zahl, und ein Spielblock hat höchstens {limit} Zeilen."
table-room: "Die Tabelle muss innerhalb der Szene liegen und mindestens {least} mm breit und hoch sein."
key: "Lösungskarte"
game: Spiel
grids: Gitter für Stifte
guide: Malvorlage
