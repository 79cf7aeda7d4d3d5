chapter: dice
players: {min: 2, max: 6, more: true}
age: 6
minutes: 20
emblem: ticket
rules: lottery
pieces:
  red-die: {form: die, colour: red}
  black-die: {form: die, colour: black}
needs: [pencil]
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["2+1+5+6 = 2", "1+4+2+6 = 0", "3+4+6+5 = 3"]
