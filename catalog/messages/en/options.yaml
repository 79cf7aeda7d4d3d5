name-blocked: A blocked player
name-camps: Camps
name-colours: Colours each
name-ending: Ending
name-entry: Entry square
name-filled: The target
name-king: King
name-overshoot: Past the goal
name-pairs: Pairs
name-partial: Part of a row
name-pieces: Pieces
name-puzzle: Puzzle
name-rounds: Rounds
name-scoring: Scoring
name-seats: Seats
name-seven: A stake on 7
name-size: Squares across
name-tokens: Tokens
name-win: Winning
value-apart: apart
value-bounce: bounce
value-defensive: defensive
value-flying: flying
value-full: full
value-gold: gold
value-loses: loses
value-lost: lost
value-no: "no"
value-offensive: offensive
value-opposite: opposite
value-own: own
value-points: points
value-prisoners: prisoners
value-short: short
value-stay: stay
value-stays: stays
value-tokens: tokens
value-wins: wins
value-yes: "yes"
