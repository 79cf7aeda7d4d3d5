chapter: dice
players: {min: 2, max: 6, more: true}
age: 6
minutes: 5
emblem: flame
rules: wicked-three
pieces: {die: die}
needs: [pencil]
diagrams:
  example:
    rule: scoring
    show: turns
    players: 3
    turns: ["6 5 4 = 15", "6 6 6 3 = 0", "2 1 = 3"]
extras:
  scores:
    sheet:
      rows: {label: "{throws}", height: 42}
