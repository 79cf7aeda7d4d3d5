extends: pachisi
differs-covers: [aim, setup, enter, own-piece, move, must-move, capture, tries, pairs, prisoners, end]
minutes: 40
emblem: hat
rules: pachisi-hats
pieces: {pawn: null, hat: hat}
options: {colours: null}
diagrams:
  pair: null
  safe: null
  rescue: {rule: differs, position: "R:R0:Y3+R", players: 4, turns: 3 0-3, crop: 0..4}
