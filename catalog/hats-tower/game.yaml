extends: hats
differs-covers: [aim, refuge, end, leftover]
emblem: hat-tower
rules: hats-tower
options: {ending: null}
diagrams: {home: null}
page:
  special: [refuge, rest, must-move]
