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
extras:
  scores:
    sheet:
      rows:
        - {dice: 1, label: "{father}", hue: blue, boxes: 1, height: 11}
        - {dice: 2, label: "{mother}", hue: red, boxes: 1, height: 11}
        - {picture: family, label: "{offspring}", hue: yellow, height: 24}
        - {picture: players, label: "{cousins}", hue: green, height: 12}
      total: false
