rules: Spielregeln
aim: Ziel des Spiels
material: Material
setup: Vorbereitung
play: So wird gespielt
end: Spielende
variants: Varianten
rulings: Gut zu wissen
notation: Eine Partie aufschreiben
players-long: "{range} {n, plural, one {Person} other {Personen}}"
age-long: ab {n, plural, one {# Jahr} other {# Jahren}}
minutes-short: "{n}\u00a0Min."
minutes-long: etwa {n, plural, one {# Minute} other {# Minuten}}
see-also: "Verwandte Spiele: {games}."
board: das Spielbrett
things: "{things}."
things-for: "Für {n, plural, one {# Person} other {# Personen}}: {things}."
of-side: "{things} ({side})"
each-side: "{things} {player, select, yes {pro Person} other {pro Farbe}}"
who: Wer
turn: Zug
score: Stand
refused: Verboten
first: Anna
second: Ben
third: Clara
fourth: David
