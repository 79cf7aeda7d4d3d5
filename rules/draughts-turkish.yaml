extends: draughts
start: {rows: 2, skip: 1}
man: {step: [forward, sideways]}
king: {step: straight, range: flying}
capture: {choice: most, removal: at-once, reversal: false}
end: {left: 1}
