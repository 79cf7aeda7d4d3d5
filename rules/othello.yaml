extends: reversi
turn: all
