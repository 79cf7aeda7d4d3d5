chapter: dice
players: {min: 2, max: 6, more: true}
age: 5
minutes: 10
theme: garden
emblem: family
rules: dupont
pieces: {die: die}
needs: [pencil]
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["1+2+6 = 6", "2+3+4 = 0", "pass", "1+5+5 = 0", "pass", "2+4 = 4"]
