chapter: dice
players: {min: 2, max: 6, more: true}
age: 7
minutes: 20
emblem: flag
rules: hundred-one
pieces: {die: die}
needs: [pencil]
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["6 5 4 = 15", "6 6 = 12", "5 1 = 0", "4 2 = 18"]
extras:
  scores:
    sheet:
      rows:
        - {repeat: 18, height: 8}
        - {label: "{goal}", picture: flag, hue: yellow, boxes: 1, height: 11}
      total: false
