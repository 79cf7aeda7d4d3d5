chapter: dice
players: {min: 2, max: 4, more: true}
age: 4
minutes: 10
theme: garden
emblem: cow
rules: cows-tail
pieces: {die: die, match: match}
needs: [pencil]
diagrams:
  example:
    rule: row
    show: turns
    turns: ["6 = 15", "3 = 18", "5 = 10", "3 = 18"]
options:
  partial:
    choices:
      "no": {rules.values.partial: false}
      "yes": {rules.values.partial: true}
