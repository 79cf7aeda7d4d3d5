chapter: dice
players: {min: 2, max: 4, more: true}
age: 4
minutes: 10
theme: garden
emblem: cow
rules: cows-tail
pieces: {die: die, match: match}
needs: [pencil]
diagrams:
  example:
    rule: row
    show: turns
    turns: ["6 = 15", "3 = 18", "5 = 10", "3 = 18"]
options:
  partial:
    choices:
      "no": {rules.values.partial: false}
      "yes": {rules.values.partial: true}
pictures:
  upright-match:
    - {rect: [46, 14, 8, 84], fill: brown-pale, round: 1}
    - {ellipse: [50, 14, 8, 12], fill: red}
extras:
  tail:
    mat:
      size: [82, 98]
      card: true
      per-player: true
      parts:
        - {at: [1, 1, 80, 96], panel: box, hue: green}
        - {at: [16, 6, 60, 13], picture: upright-match, repeat: 6}
        - {at: [16, 20.5, 50, 13], picture: upright-match, repeat: 5}
        - {at: [16, 35, 40, 13], picture: upright-match, repeat: 4}
        - {at: [16, 49.5, 30, 13], picture: upright-match, repeat: 3}
        - {at: [16, 64, 20, 13], picture: upright-match, repeat: 2}
        - {at: [16, 78.5, 10, 13], picture: upright-match}
        - {at: [6, 8, 9, 9], dice: 6, hue: white}
        - {at: [6, 22.5, 9, 9], dice: 5, hue: white}
        - {at: [6, 37, 9, 9], dice: 4, hue: white}
        - {at: [6, 51.5, 9, 9], dice: 3, hue: white}
        - {at: [6, 66, 9, 9], dice: 2, hue: white}
        - {at: [6, 80.5, 9, 9], dice: 1, hue: white}
        - {at: [43, 59, 34, 34], picture: cow}
        - {at: [30, 82, 11, 11], picture: flower}
