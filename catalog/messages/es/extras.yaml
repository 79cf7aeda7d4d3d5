sheet: hoja de puntos
mat: tapete
mats: tapetes
card: tarjetas
names: Nombres
round: Ronda {n}
total: Total
one-kind: Un extra lleva o bien `sheet`, o bien `mat`.
numbers: "«{text}» debe ser un número o un intervalo como 1..9, de {limit} números como mucho."
rows: "`repeat` es un solo número, y una hoja de puntos tiene como máximo {limit} filas."
table-room: "La tabla debe caber en la escena y medir al menos {least} mm de ancho y de alto."
key: "soluciones"
game: Partida
grids: cuadrículas para lápiz
guide: guía de marcado
