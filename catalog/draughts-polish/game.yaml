extends: draughts
age: 10
minutes: 40
rules: draughts-polish
layout: chequer-10-light
diagrams:
  chain: {position: "W:Wa3:Bb4,d4,f4", turns: a3xc5xe3xg5, crop: a2..g6}
  king: {position: "W:WKd4:Bh8,i9", crop: a1..g7}
  king-capture: {rule: king-capture, position: "W:WKb6:Bd4", show: moves, crop: a1..g7}
