extends: draughts-polish
capture: {choice: most}
