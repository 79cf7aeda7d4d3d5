extends: gomoku
age: 8
minutes: 20
theme: antique
emblem: flower
rules: gomoku-freestyle
layout:
  grid: {columns: 15, rows: 15}
sides:
  - {name: black, symbol: circle}
  - {name: white, symbol: star}
formats: {files: [psq, sgf-4]}
