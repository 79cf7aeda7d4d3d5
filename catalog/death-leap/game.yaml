chapter: dice
players: {min: 2, max: 6, more: true}
age: 7
minutes: 10
theme: garden
emblem: lass-leaping
rules: {extends: death-leap, stock: {token: 2, runner: 1}}
pieces:
  die: die
  runner: {form: pawn, picture: lad-leaping, colour: blue}
  token: {form: token, picture: warning, colour: red}
page:
  turn: [chasm, turn-order]
  steps: [throw, scoring]
  special: [+fall, +leap]
  goes-with: {fall: scoring, leap: scoring}
diagrams:
  example:
    rule: leap
    show: turns
    players: 3
    turns: ["30", "6+6 = 12", "6+5 = 23", "4+3 = 30", "4+2 = 29", "5+4 = 38"]
extras:
  path:
    mat:
      size: [190, 266]
      scene: canyon
      title: [95, 11, 130, 15]
      parts:
        - {at: [6.1, 100.5, 177.8, 151.2], squares: 0..71, columns: 9, winding: true, tile: stepping-stone, hue: green, marked: "{nearest}..{farthest}", mark: orange}
        - {at: [38, 254.5, 114, 7], text: "{from-to}"}
pictures:
  canyon:
    - {rect: [0, 0, 190, 110], fill: blue-pale}
    - {use: sun, at: [176, 30, 19]}
    - {use: cloud, at: [14, 26, 20]}
    - {use: cloud, at: [138, 30, 16]}
    - {path: M0 52 H14 L18 42 H36 L41 54 H70 L75 47 H88 L92 56 H112 L116 49 H134 L138 54 H150 L154 43 H168 L173 55 H190 V110 H0 Z, fill: pink-pale, stroke: none} # far mesas
    - {path: M60 110 L80 62 H110 L130 110 Z, fill: purple-pale, stroke: none}
    - {path: M60 88 q4 3 8 0 q4 3 8 0 q4 3 8 0 q4 3 8 0 q4 3 8 0 q4 3 8 0 q4 3 8 0 q4 3 8 0 q4 3 8 0 V110 H60 Z, fill: blue}
    - {use: crocodile-rearing, at: [95, 78, 42]}
    - {path: M60 91 q4 3 8 0 q4 3 8 0 q4 3 8 0 q4 3 8 0 q4 3 8 0 q4 3 8 0 q4 3 8 0 q4 3 8 0 q4 3 8 0 V110 H60 Z, fill: blue}
    - {path: M-2 60 H74 L70 68 L73 75 L68 84 L72 92 L70 104 H-2 Z, fill: orange}
    - {path: M-2 73 Q36 69 76 74 M-2 88 Q36 92 76 86, fill: orange-deep, thick: 4, width: 1, inside: true}
    - {path: M192 60 H116 L121 69 L118 76 L124 85 L120 93 L122 104 H192 Z, fill: orange}
    - {path: M114 73 Q150 77 192 71 M114 88 Q150 84 192 90, fill: orange-deep, thick: 4, width: 1, inside: true}
    - {path: M-2 59.5 H73 M117 59.5 H192, fill: green, thick: 2.6}
    - {path: M58 53 Q64 40 76 36 M63 55 Q68 46 76 43, width: 2}
    - {use: lass-leaping, at: [97, 41, 40]}
    - {use: lad-leaping, at: [36, 46, 26], fill: blue}
    - {use: lad-cheering, at: [150, 45, 28], fill: green}
    - {use: flag, at: [128, 50, 17]}
    - {use: cactus, at: [10, 48, 22]}
    - {use: rabbit-munching, at: [174, 50, 17]}
    - {circle: [76, 66, 1.2], fill: brown}
    - {circle: [78, 72, 0.9], fill: brown}
    - {path: M-2 97 Q30 93 66 97 T126 97 T192 95 V270 H-2 Z, fill: yellow-pale}
    - {path: M-2 164 Q50 158 95 164 T192 162 V270 H-2 Z, fill: orange-pale, stroke: none}
    - {path: M-2 238 Q50 232 95 238 T192 236 V270 H-2 Z, fill: green-pale, stroke: none}
    - {path: M16 110 H174 V128.9 H16 V147.8 H174 V166.7 H16 V185.6 H174 V204.5 H16 V223.4 H174 V242.3 H16, fill: brown, thick: 6}
    - {use: tuft, at: [5, 120, 5]}
    - {use: tuft, at: [185, 139, 5]}
    - {use: tuft, at: [5, 158, 5]}
    - {use: tuft, at: [185, 177, 5]}
    - {use: tuft, at: [5, 196, 5]}
    - {use: tuft, at: [185, 215, 5]}
    - {use: tuft, at: [5, 234, 5]}
    - {rect: [34, 253, 122, 10], round: 3, fill: white}
    - {use: cactus, at: [24, 258, 13]}
    - {use: snake, at: [168, 258, 12]}
  crocodile-rearing:
    - {path: M8 72 l-7 -3 6 -4 M21 78 l1 -9 7 4 l2 -9 7 4 l0 -9 8 2 l-2 -9 8 1, fill: green-deep} # its ridge
    - {path: M10 92 Q0 70 14 52 Q12 72 21 77 Q38 72 46 58 L50 44 L72 54 Q74 72 68 92 Z, fill: green}
    - {path: M66 54 Q64 76 52 92 H80 V54 Z, fill: yellow-pale, inside: true}
    - {path: M64 66 h10 M62 72 h12 M59 78 h14, inside: true, width: 1.6}
    - {path: M57 47 L74 24 Q72 36 86 42 Z, fill: red-deep}
    - {path: M61 40 l6 1 -2 -6 6 1 -2 -6 6 1 -2 -6 7 1 -3 -7 Z, fill: white, width: 1.4}
    - {path: M66 47 l2 -5 4 4 2 -5.5 4 4.5 2 -6 4 5 3 -6 3 6 Z, fill: white, width: 1.4}
    - {path: M46 58 Q40 46 46 37 Q50 32 56 30 L70 16 Q70 10 76 11 Q83 13 79 19 L59 46 Q76 46 91 42 Q96 46 90 50 Q78 56 67 58, fill: green}
    - {circle: [49, 35, 7], fill: green}
    - {circle: [49.5, 35, 4.6], fill: white, width: 1.6}
    - {circle: [50.5, 33.4, 2.2], fill: ink, stroke: none}
    - {circle: [74.5, 14.6, 1.1], fill: ink, stroke: none}
    - {path: M50 68 Q56 76 70 73 L77 69 M72 72 L79 74 M71 72 L73 66, fill: green, thick: 5}
  cactus:
    - {path: M22 36 V50 Q22 62 48 62 M78 24 V40 Q78 52 52 52, fill: green, thick: 13}
    - {rect: [39, 5, 22, 92], round: 11, fill: green, join: true}
    - {path: M50 18 V84, stroke: green-deep}
  stepping-stone:
    - {path: M8 36 Q12 10 42 7 Q80 4 91 30 Q99 60 88 80 Q70 97 38 93 Q2 88 8 36 Z, fill: side, width: 1.8}
    - {ellipse: [50, 47, 37, 34], fill: side-pale, stroke: none}
