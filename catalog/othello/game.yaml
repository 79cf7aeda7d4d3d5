extends: reversi
rules: othello
sides:
  - {name: black, symbol: star}
  - {name: white, symbol: circle}
formats: {files: [transcript, pgn-score, wthor]}
diagrams:
  turning: {position: "B:Bc3,f6:Wd3,e3,f4,f5", turns: [f3]}
