use: ""
short: Listar los juegos
long: Lista los juegos con sus identificadores. Donde se pide un juego, vale su identificador o su título.
examples: "coffret list\ncoffret list --players 4 --age 6"
players: solo los juegos para `N` jugadores
age: solo los juegos para un niño de `N` años
json: una línea de JSON por juego
head-players: Jugadores
head-age: Edad
head-minutes: Minutos
total: "{n, plural, =0 {Ningún juego encaja.} one {# juego} other {# juegos}}"
