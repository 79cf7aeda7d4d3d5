side: green
shapes:
  - {path: M41.9 61 Q44.6 86.2 33.8 95.2 Q42.8 97 47.3 93.4 Q55.4 98.8 67.1 95.2 Q55.4 86.2 58.1 61 Z, fill: brown}
  - {use: wood-crown, at: [50, 43, 90], fill: side}
