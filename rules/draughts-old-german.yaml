extends: draughts
start: {rows: 2}
man: {jump: [forward, forward-diagonal, sideways]}
king: {step: [straight, diagonal]}
capture: {choice: most, crowning: stop}
