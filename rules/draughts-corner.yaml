extends: draughts
start: {rows: null, cells: a1 a3 b2 c1 a5 b4 c3 d2 e1}
man: {step: [forward-right, forward, right, forward-left, backward-right]}
king: null
capture: {by: nothing}
end: {goal: camp}
