extends: gomoku
age: 8
minutes: 20
theme: antique
rules: gomoku-freestyle
layout:
  grid: {columns: 15, rows: 15}
sides:
  - {name: black, symbol: star}
  - {name: white, symbol: circle}
formats: {files: [psq, sgf-4]}
