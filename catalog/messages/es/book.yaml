rules: Reglas
aim: Objetivo
material: Material
setup: Preparación
play: Cómo se juega
end: Final de la partida
variants: Variantes
rulings: Conviene saber
notation: Anotar una partida
players-long: "{range} {n, plural, one {jugador} other {jugadores}}"
age-long: desde {n, plural, one {# año} other {# años}}
minutes-short: "{n}\u00a0min"
minutes-long: "{n, plural, one {# minuto} other {unos # minutos}}"
see-also: "Juegos parecidos: {games}."
board: el tablero
things: "{things}."
things-for: "Para {n, plural, one {# jugador} other {# jugadores}}: {things}."
of-side: "{things} ({side})"
each-side: "{things} {player, select, yes {por jugador} other {por color}}"
who: Quién
turn: Jugada
score: Puntos
refused: No vale
first: Ana
second: Luis
third: Eva
fourth: Hugo
