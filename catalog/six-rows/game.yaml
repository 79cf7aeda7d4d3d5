chapter: dice
players: {min: 2, max: 6}
age: 7
minutes: 10
emblem: pencil
rules: six-rows
pieces: {die: die}
needs: [pencil]
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["6 @6 = 36", "1 @6 = 6", "2 @1 = 38", "5 @4 = 26"]
extras:
  scores:
    sheet:
      rows: {label: "× {n}", repeat: "{rounds}", height: 10}
