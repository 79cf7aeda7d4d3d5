sheet: feuille de marque
mat: tapis
mats: tapis
card: cartes
names: Noms
round: Manche {n}
total: Total
one-kind: Un supplément a soit `sheet`, soit `mat`.
numbers: "« {text} » doit être un nombre ou une suite comme 1..9, de {limit} nombres au plus."
rows: "`repeat` est un seul nombre, et une feuille de marque a au plus {limit} lignes."
table-room: "Le tableau doit tenir dans le décor, et mesurer au moins {least} mm de large et de haut."
key: "corrigé"
game: Partie
grids: grilles à crayonner
guide: guide de marquage
