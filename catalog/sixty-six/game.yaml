chapter: dice
players: {min: 2, max: 6, more: true}
age: 6
minutes: 5
theme: garden
emblem: snail
rules: sixty-six
pieces: {die: die, token: token}
diagrams:
  example:
    rule: scoring
    show: turns
    players: 3
    turns: ["6+6+6 = 18", "5+5+5 = 33", "4+5+6 = 48", "4+4+4 = 60", "1+2+3 = 66"]
