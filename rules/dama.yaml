extends: draughts-turkish
end: {left: 0}
