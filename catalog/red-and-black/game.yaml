chapter: dice
players: {min: 2, max: 6, more: true}
age: 7
minutes: 10
emblem: diamond
rules: red-and-black
pieces:
  red-die: {form: die, colour: red}
  black-die: {form: die, colour: black}
needs: [pencil]
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["6+2+3+1 = 4", "1+1+6+6 = -10", "1+2+5+1 = 1"]
