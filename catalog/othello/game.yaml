extends: reversi
emblem: moon
rules: othello
sides:
  - {name: black, symbol: circle}
  - {name: white, symbol: star}
formats: {files: [transcript, pgn-score, wthor]}
diagrams:
  turning: {position: "B:Bc3,f6:Wd3,e3,f4,f5", turns: [f3]}
