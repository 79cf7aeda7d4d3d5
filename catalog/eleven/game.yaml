chapter: dice
players: {min: 2, max: 6, more: true}
age: 7
minutes: 10
theme: garden
emblem: balloon
rules:
  extends: eleven
  stock: # Each purse has enough small coins to give change.
    token: "(tokens < 10 ? tokens : 5 + tokens % 5) * players"
    five: "(tokens < 10 ? 0 : tokens % 10 < 5 ? 1 : 2) * players"
    ten: "max(0, min(tokens, 50) / 10 - 1) * players"
pieces:
  die: die
  token: {form: token, picture: "1", colour: yellow, size: 15}
  five: {form: token, picture: "5", colour: blue, size: 15}
  ten: {form: token, picture: "10", colour: red, size: 15}
needs: [pencil]
page:
  setup: [+rounds setup]
  steps: [throw, scoring]
  special: [+out]
  goes-with: {out: end}
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["3+4 = 14", "6+6 = 10", "5+6 = 28"]
options:
  rounds: {sets: rules.rounds, min: 1, max: 1000}
  tokens: {sets: rules.each.tokens, min: 3, max: 10000}
extras:
  pot:
    mat:
      size: [190, 178]
      scene: rainbow
      title: [95, 11, 112, 14]
      parts:
        - {at: [77, 116.5, 36, 8], text: "{pot}", hue: black}
        - {at: [9, 9, 24, 24], squares: 11, panel: round, hue: green}
        - {at: [6, 44.5, 36, 6], text: "{take}", hue: black}
        - {at: [157, 9, 24, 24], squares: 12, panel: round, hue: red}
        - {at: [148, 44.5, 36, 6], text: "{double}", hue: black}
        - {at: [8, 143, 28, 6.5], text: "{thrown}"}
        - {at: [38, 138, 144, 16], squares: 2..10, hue: blue}
        - {at: [8, 160, 28, 6.5], text: "{pay}"}
        - {at: [38, 155, 144, 16], squares: 9..1, panel: round, hue: yellow}
  scores:
    sheet:
      rows: {repeat: "{rounds}", height: 7}
      total: false
pictures:
  rainbow:
    - {rect: [0, 0, 190, 130], fill: blue-pale}
    - {circle: [95, 100, 78], fill: red}
    - {circle: [95, 100, 73], fill: orange}
    - {circle: [95, 100, 68], fill: yellow, fixed: true}
    - {circle: [95, 100, 63], fill: green, fixed: true}
    - {circle: [95, 100, 58], fill: blue}
    - {circle: [95, 100, 53], fill: purple}
    - {circle: [95, 100, 48], fill: blue-pale}
    - {use: cloud, at: [20, 92, 38]}
    - {use: cloud, at: [170, 92, 38], flip: true}
    - {path: M0 104 Q40 92 95 102 Q150 92 190 104 V180 H0 Z, fill: green, fixed: true}
    - {ellipse: [66, 127, 7, 6], fill: black} # the cauldron
    - {ellipse: [124, 127, 7, 6], fill: black}
    - {circle: [46, 96, 6], fill: yellow-deep, thick: 1.6}
    - {circle: [144, 96, 6], fill: yellow-deep, thick: 1.6}
    - {ellipse: [95, 98, 48, 33], fill: black}
    - {ellipse: [95, 80, 48, 32], fill: grey-deep}
    - {ellipse: [95, 80, 43, 27.5], fill: yellow-pale}
    - {path: M50 84 Q56 56 95 55 Q134 56 140 84 V50 H50 Z, fill: yellow-deep, inside: true}
    - {rect: [73, 115, 44, 11], round: 5, fill: yellow, fixed: true}
    - {use: coin, at: [78, 45, 9], rotate: -20}
    - {use: coin, at: [95, 39, 9], rotate: 5}
    - {use: coin, at: [112, 45, 9], rotate: 25}
    - {use: coin, at: [52, 128, 9], rotate: -10}
    - {use: coin, at: [139, 129, 9], rotate: 15}
    - {path: M21 40 Q14 70 10 104 M169 40 Q178 70 180 104}
    - {path: M21 36 l-3 5 h6 Z, fill: green, fixed: true}
    - {ellipse: [21, 21, 15, 17], fill: green, fixed: true}
    - {path: M169 36 l-3 5 h6 Z, fill: red}
    - {ellipse: [169, 21, 15, 17], fill: red}
    - {rect: [3, 43, 42, 9], round: 4, fill: white}
    - {rect: [145, 43, 42, 9], round: 4, fill: white}
    - {use: lass-cheering, at: [22, 113, 38], fill: purple}
    - {use: lad-cheering, at: [168, 113, 38], fill: orange}
    - {rect: [5, 136, 180, 37], round: 4, fill: white}
