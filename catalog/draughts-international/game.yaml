extends: draughts-polish
rules: draughts-international
layout: chequer-10
formats: {game-types: [20, 99], variants: [International, Standard, From Position], files: [pdn-10x10]}
diagrams:
  compulsory: null
  most: {rule: capture-most, position: "W:Wc3:Bb4,d4,f4", turns: c3xa5, forbidden: true, crop: a2..g6}
