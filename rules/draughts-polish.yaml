extends: draughts
start: {rows: 4}
man: {jump: diagonal}
king: {range: flying}
notation: numbers
