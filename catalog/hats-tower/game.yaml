extends: hats
differs-covers: [aim, refuge, end, leftover]
emblem: hat-tower
rules: hats-tower
options: {ending: null}
diagrams: {home: null}
page:
  steps: [own-piece move, capture, turn-order]
  special: [refuge, rest, must-move]
