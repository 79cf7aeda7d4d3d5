chapter: dice
players: {min: 2, max: 6, more: true}
age: 5
minutes: 15
theme: garden
emblem: speech
rules: silent
pieces: {die: die}
needs: [pencil]
diagrams:
  example:
    rule: silence
    show: turns
    turns: ["1 = 1", "4 = 0", "2 = 2", "1: speaks = 0", "1 = 1"]
