chapter: puzzles
players: 1
age: 7
minutes: 10
emblem: match
rules: matchsticks
pieces:
  match: match
options:
  puzzle: {sets: rules.puzzle, min: 1, max: 10}
diagrams:
  sizes: {rule: shapes, position: practice, turns: [lift 11-12 12-21 lay 11-20 20-21]}
  loose: {rule: loose, position: practice, forbidden: true, turns: [lift 12-22 21-22 lay 21-31 22-31]}
