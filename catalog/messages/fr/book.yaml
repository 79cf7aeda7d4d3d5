rules: Règles
aim: But du jeu
material: Matériel
setup: Mise en place
play: Comment jouer
end: Fin de la partie
variants: Variantes
rulings: Bon à savoir
notation: Noter une partie
players-long: "{range} {n, plural, one {joueur} other {joueurs}}"
age-long: dès {n, plural, one {# an} other {# ans}}
minutes-short: "{n}\u00a0min"
minutes-long: environ {n, plural, one {# minute} other {# minutes}}
see-also: "Jeux voisins : {games}."
board: le plateau
things: "{things}."
things-for: "Pour {n, plural, one {# joueur} other {# joueurs}} : {things}."
of-side: "{things} ({side})"
each-side: "{things} {player, select, yes {par joueur} other {par couleur}}"
who: Qui
turn: Coup
score: Score
refused: Interdit
first: Anne
second: Paul
third: Zoé
fourth: Hugo
