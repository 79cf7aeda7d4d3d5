chapter: dice
players: {min: 2, max: 6, more: true}
age: 8
minutes: 15
theme: garden
emblem: sun
rules:
  extends: merry-seven
  stock: # Each purse has enough small coins to give change.
    token: "(tokens < 10 ? tokens : 5 + tokens % 5) * players"
    five: "(tokens < 10 ? 0 : tokens % 10 < 5 ? 1 : 2) * players"
    ten: "max(0, min(tokens, 50) / 10 - 1) * players"
pieces:
  die: die
  token: {form: token, picture: "1", colour: orange, size: 15}
  five: {form: token, picture: "5", colour: blue, size: 15}
  ten: {form: token, picture: "10", colour: yellow, size: 15}
needs: [pencil]
page:
  setup: [+rounds setup]
  steps: [stake, throw, scoring]
  special: [seven, +out]
  goes-with: {out: end}
diagrams:
  example:
    rule: scoring
    show: turns
    players: 3
    turns: ["3@4 = 17", "2@5 1@7 = 17", "1+3 = 21"]
options:
  rounds: {sets: rules.rounds, min: 1, max: 1000}
  tokens: {sets: rules.each.tokens, min: 1, max: 10000}
  seven:
    choices:
      stays: {rules.values.seven_waits: true}
      lost: {rules.values.seven_waits: false}
extras:
  table:
    mat:
      size: [190, 262]
      scene: stall
      title: [95, 12, 112, 17]
      parts:
        - {at: [80, 52, 30, 32], text: 7, hue: black}
        - {at: [85, 84, 20, 9], text: "× 3"}
        - {at: [14, 110, 56, 126], squares: "{left}", columns: 1, hue: pink}
        - {at: [120, 110, 56, 126], squares: "{right}", columns: 1, hue: blue}
  scores:
    sheet:
      rows: {repeat: "{rounds}", height: 7}
      total: false
pictures:
  orange-coin:
    - {circle: [50, 50, 43], fill: orange}
    - {circle: [50, 50, 33], fill: orange-pale}
    - {path: M41 40 L52 33 V66 M41 66 H62, width: 6}
  stall:
    - {rect: [0, 0, 190, 262], fill: blue-pale}
    - {use: balloon, at: [10, 14, 20], fill: green}
    - {use: balloon, at: [180, 14, 20], fill: orange}
    - {rect: [0, 232, 190, 34], fill: green}
    - {rect: [7, 40, 176, 206], fill: purple-pale} # the stall
    - {path: M7 44 V250 M183 44 V250, fill: white, thick: 5}
    - {path: M4.7 56l4.6 -3v5l-4.6 3z M180.7 56l4.6 -3v5l-4.6 3z M4.7 68l4.6 -3v5l-4.6 3z M180.7 68l4.6 -3v5l-4.6 3z M4.7 80l4.6 -3v5l-4.6 3z M180.7 80l4.6 -3v5l-4.6 3z M4.7 92l4.6 -3v5l-4.6 3z M180.7 92l4.6 -3v5l-4.6 3z M4.7 104l4.6 -3v5l-4.6 3z M180.7 104l4.6 -3v5l-4.6 3z M4.7 116l4.6 -3v5l-4.6 3z M180.7 116l4.6 -3v5l-4.6 3z M4.7 128l4.6 -3v5l-4.6 3z M180.7 128l4.6 -3v5l-4.6 3z M4.7 140l4.6 -3v5l-4.6 3z M180.7 140l4.6 -3v5l-4.6 3z M4.7 152l4.6 -3v5l-4.6 3z M180.7 152l4.6 -3v5l-4.6 3z M4.7 164l4.6 -3v5l-4.6 3z M180.7 164l4.6 -3v5l-4.6 3z M4.7 176l4.6 -3v5l-4.6 3z M180.7 176l4.6 -3v5l-4.6 3z M4.7 188l4.6 -3v5l-4.6 3z M180.7 188l4.6 -3v5l-4.6 3z M4.7 200l4.6 -3v5l-4.6 3z M180.7 200l4.6 -3v5l-4.6 3z M4.7 212l4.6 -3v5l-4.6 3z M180.7 212l4.6 -3v5l-4.6 3z M4.7 224l4.6 -3v5l-4.6 3z M180.7 224l4.6 -3v5l-4.6 3z M4.7 236l4.6 -3v5l-4.6 3z M180.7 236l4.6 -3v5l-4.6 3z, fill: red, width: 1.2}
    - {path: M30 15 h13 L19.8 38 v4 a9.4 7 0 0 1 -18.8 0 v-4 Z, fill: red}
    - {path: M43 15 h13 L38.6 38 v4 a9.4 7 0 0 1 -18.8 0 v-4 Z, fill: white}
    - {path: M56 15 h13 L57.4 38 v4 a9.4 7 0 0 1 -18.8 0 v-4 Z, fill: red}
    - {path: M69 15 h13 L76.2 38 v4 a9.4 7 0 0 1 -18.8 0 v-4 Z, fill: white}
    - {path: M82 15 h13 L95 38 v4 a9.4 7 0 0 1 -18.8 0 v-4 Z, fill: red}
    - {path: M95 15 h13 L113.8 38 v4 a9.4 7 0 0 1 -18.8 0 v-4 Z, fill: white}
    - {path: M108 15 h13 L132.6 38 v4 a9.4 7 0 0 1 -18.8 0 v-4 Z, fill: red}
    - {path: M121 15 h13 L151.4 38 v4 a9.4 7 0 0 1 -18.8 0 v-4 Z, fill: white}
    - {path: M134 15 h13 L170.2 38 v4 a9.4 7 0 0 1 -18.8 0 v-4 Z, fill: red}
    - {path: M147 15 h13 L189 38 v4 a9.4 7 0 0 1 -18.8 0 v-4 Z, fill: white}
    - {path: M9.3 51.7 L10 52 Q33 63 56 54 L66.8 49 M123.2 49 L134 54 Q157 63 180 52 L180.7 51.7}
    - {star: [95, 74, 39, 30], points: 18, fill: orange}
    - {circle: [95, 74, 29], fill: yellow}
    - {circle: [95, 74, 25.5], fill: yellow-pale, stroke: none}
    - {path: M10.9 52.4 L18.3 55.3 L14.6 59.9 Z M47.7 56.6 L55.1 54.4 L51.4 61.5 Z, fill: red, width: 2}
    - {path: M20.1 55.9 L27.5 57.5 L23.8 62.7 Z, fill: yellow, width: 2}
    - {path: M29.3 57.7 L36.7 58 L33 63.9 Z, fill: blue, width: 2}
    - {path: M38.5 58 L45.9 57 L42.2 63.5 Z, fill: green, width: 2}
    - {path: M134.9 54.4 L142.3 56.6 L138.6 61.5 Z M171.7 55.3 L179.1 52.4 L175.4 59.9 Z, fill: red, width: 2}
    - {path: M144.1 57 L151.5 58 L147.8 63.5 Z, fill: yellow, width: 2}
    - {path: M153.3 58 L160.7 57.7 L157 63.9 Z, fill: blue, width: 2}
    - {path: M162.5 57.5 L169.9 55.9 L166.2 62.7 Z, fill: green, width: 2}
    - {use: teddy, at: [23, 87, 24]}
    - {use: drum, at: [45, 90, 17]}
    - {use: duck, at: [146, 90, 17]}
    - {use: gift, at: [167, 88, 20]}
    - {path: M12 100 H56 M134 100 H178, fill: brown, thick: 2.5} # prizes
    - {rect: [12, 108, 60, 130], round: 5, fill: red}
    - {rect: [118, 108, 60, 130], round: 5, fill: blue}
    - {star: [82, 124, 3, 1.4], fill: yellow, width: 1.2}
    - {star: [108, 122, 2.4, 1.1], fill: yellow, width: 1.2}
    - {star: [95, 130, 2, 0.9], fill: yellow, width: 1.2}
    - {use: die-tumbling, at: [85, 145, 16], rotate: -20}
    - {use: die-tumbling, at: [105, 140, 16], rotate: 25}
    - {use: fellow, at: [95, 184, 54]}
    - {rect: [76, 210, 38, 30], fill: yellow} # the banker's desk
    - {rect: [74, 208, 42, 4], round: 1.5, fill: brown}
    - {use: orange-coin, at: [88, 226, 14]}
    - {use: orange-coin, at: [101, 224, 14]}
    - {rect: [4, 244, 182, 13], fill: white} # the counter
    - {rect: [3, 240, 184, 6], round: 2, fill: brown}
    - {path: M4 246 Q49.5 249 95 246}
    - {path: M4.8 246 L10.8 246.4 L7.8 252.2 Z M35.1 247.3 L41.2 247.4 L38.1 253.4 Z M65.4 247.3 L71.5 247.1 L68.5 253.2 Z, fill: red, width: 2}
    - {path: M12.3 246.5 L18.4 246.8 L15.4 252.6 Z M42.7 247.5 L48.7 247.5 L45.7 253.5 Z M73 247.1 L79.1 246.9 L76 253 Z, fill: yellow, width: 2}
    - {path: M19.9 246.9 L26 247.1 L23 253 Z M50.3 247.5 L56.3 247.5 L53.3 253.5 Z M80.6 246.8 L86.7 246.5 L83.6 252.6 Z, fill: blue, width: 2}
    - {path: M27.5 247.1 L33.6 247.3 L30.5 253.2 Z M57.8 247.4 L63.9 247.3 L60.9 253.4 Z M88.2 246.4 L94.2 246 L91.2 252.2 Z, fill: green, width: 2}
    - {path: M95 246 Q140.5 249 186 246}
    - {path: M95.8 246 L101.8 246.4 L98.8 252.2 Z M126.1 247.3 L132.2 247.4 L129.1 253.4 Z M156.4 247.3 L162.5 247.1 L159.5 253.2 Z, fill: red, width: 2}
    - {path: M103.3 246.5 L109.4 246.8 L106.4 252.6 Z M133.7 247.5 L139.7 247.5 L136.7 253.5 Z M164 247.1 L170.1 246.9 L167 253 Z, fill: yellow, width: 2}
    - {path: M110.9 246.9 L117 247.1 L114 253 Z M141.3 247.5 L147.3 247.5 L144.3 253.5 Z M171.6 246.8 L177.7 246.5 L174.6 252.6 Z, fill: blue, width: 2}
    - {path: M118.5 247.1 L124.6 247.3 L121.5 253.2 Z M148.8 247.4 L154.9 247.3 L151.9 253.4 Z M179.2 246.4 L185.2 246 L182.2 252.2 Z, fill: green, width: 2}
