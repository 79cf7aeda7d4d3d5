sheet: score sheet
mat: mat
mats: mats
card: cards
names: Names
round: Round {n}
total: Total
one-kind: An extra has either `sheet` or `mat`.
numbers: "“{text}” must be a number or a range such as 1..9, with {limit} numbers at most."
rows: "`repeat` is one number, and a score sheet has at most {limit} rows."
table-room: "The table must lie within the scene, and be at least {least} mm wide and high."
key: "answer key"
game: Game
grids: pencil grids
guide: marking guide
