extends: hats
gold: X
winner: gold
