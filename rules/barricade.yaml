family: roadblock
pieces: 5
duel: [red, blue]
goal: goal
obstacles: barricade
clear: first-row
