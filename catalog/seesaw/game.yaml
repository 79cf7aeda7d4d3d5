chapter: dice
players: {min: 2, max: 6, more: true}
age: 7
minutes: 5
theme: garden
emblem: seesaw
rules: seesaw
pieces: {die: die}
needs: [pencil]
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["3 5 1 6 2 2 4 = 9", "1 1 6 1 6 1 6 = -14"]
extras:
  scores:
    sheet:
      rows:
        - {label: "{plus}", hue: green, repeat: 2}
        - {label: "{minus}", hue: red}
        - {label: "{plus}", hue: green}
        - {label: "{minus}", hue: red}
        - {label: "{plus}", hue: green}
        - {label: "{minus}", hue: red}
