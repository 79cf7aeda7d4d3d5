chapter: dice
players: {min: 2, max: 6, more: true}
age: 7
minutes: 10
emblem: fall
rules: death-leap
pieces: {die: die, token: token}
diagrams:
  example:
    rule: scoring
    show: turns
    players: 4
    turns: ["45", "6+6 = 12", "6+6 = 24", "5+5 = 34", "5+5 = 44", "4+4 = 52", "5+4 = 53"]
extras:
  path:
    mat:
      size: [174, 205]
      parts:
        - {at: [3, 4, 168, 174], squares: 0..71, columns: 8, winding: true, panel: round, hue: green, marked: "{nearest}..{farthest}", mark: yellow}
        - {at: [8, 179, 24, 24], picture: tree}
        - {at: [36, 186, 102, 10], text: "{from-to}"}
        - {at: [142, 179, 24, 24], picture: fall}
