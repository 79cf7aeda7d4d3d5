use: GAME DEPTH
short: Count the sequences of moves of a given length
long: "Counts the sequences of moves, to compare the rules with published counts. Two ways to reach one\nposition in one move count once, a forced pass is a move, and a finished game has none."
examples: "coffret perft checkers 9\ncoffret perft draughts-international 6 --position W:W6-10:B41-45"
