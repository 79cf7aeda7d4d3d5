extends: gomoku
pieces: null
