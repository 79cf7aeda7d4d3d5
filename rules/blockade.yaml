extends: draughts
man: {step: diagonal}
king: null
capture: {by: enclosure}
