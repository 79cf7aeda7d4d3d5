chapter: dice
players: {min: 2, max: 6, more: true}
age: 5
minutes: 5
theme: garden
emblem: sparrow
rules: plucked-sparrow
pieces: {die: die}
needs: [pencil]
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["4 = 0", "1 = 4", "6 = -1", "2 = 10"]
options:
  rounds: {sets: rules.rounds, min: 1, max: 1000}
extras:
  scores:
    sheet:
      rows: {repeat: "{rounds}"}
