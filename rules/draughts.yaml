family: draughts
start: {rows: 3}
man: {step: forward-diagonal}
king: {step: diagonal}
