extends: draughts
end: {reduced: wins, blocked: wins}
