extends: halma
score: moves
