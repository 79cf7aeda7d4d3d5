use: ""
short: Lister les jeux
long: Liste les jeux et leurs identifiants. Partout où l'on demande un jeu, son identifiant ou son titre convient.
examples: "coffret list\ncoffret list --players 4 --age 6"
players: seulement les jeux pour `N` joueurs
age: seulement les jeux pour un enfant de `N` ans
json: une ligne de JSON par jeu
head-players: Joueurs
head-age: Âge
head-minutes: Minutes
total: "{n, plural, =0 {Aucun jeu ne convient.} one {# jeu} other {# jeux}}"
