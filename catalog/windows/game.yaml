chapter: dice
players: {min: 2, max: 6, more: true}
age: 5
minutes: 10
emblem: castle
rules: windows
pieces: {die: die}
needs: [pencil]
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["6+2+6 @6 1+6+3 6+5+5 = 4", "4+4+1 @4 2+3+5 4+6+6 = 3"]
