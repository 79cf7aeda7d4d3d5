rules: Rules
aim: Aim
material: Material
setup: Setting up
play: How to play
end: End of the game
variants: Variants
rulings: Good to know
notation: Writing a game down
players-long: "{range} {n, plural, one {player} other {players}}"
age-long: from age {n}
minutes-short: "{n}\u00a0min"
minutes-long: about {n, plural, one {# minute} other {# minutes}}
see-also: "Related games: {games}."
board: the board
things: "{things}."
things-for: "For {n, plural, one {# player} other {# players}}: {things}."
of-side: "{things} ({side})"
each-side: "{things} {player, select, yes {for each player} other {of each colour}}"
who: Who
turn: Turn
score: Score
refused: Not allowed
first: Anna
second: Ben
third: Cleo
fourth: Dan
