extends: gomoku
capture: {run: 2}
