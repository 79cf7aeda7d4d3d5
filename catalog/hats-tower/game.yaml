extends: hats
rules: hats-tower
options: {ending: null}
diagrams: {home: null}
