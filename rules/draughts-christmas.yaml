extends: draughts-polish
king: {landing: any}
end: {blocked: draws}
