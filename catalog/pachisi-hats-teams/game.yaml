extends: pachisi-hats
differs-covers: [aim, teams, setup, own-piece, capture, tries]
emblem: palace-partners
players: {min: 4}
age: 8
rules: pachisi-hats-teams
diagrams:
  rescue: null
  home: null
  lift: {rule: differs, position: "R:G1:R1", turns: 3 1-4 carry, crop: 0..4}
