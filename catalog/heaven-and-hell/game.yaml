chapter: dice
players: {min: 2, max: 6, more: true, solo: true}
age: 7
minutes: 10
theme: garden
emblem: angel
rules:
  extends: heaven-and-hell
  stock: {token: 1} # It counts the rounds.
pieces:
  die: die
  pawn: {form: pawn, markers: 3, size: 13}
  token: {form: token, picture: sun, colour: blue, size: 15}
page:
  setup: [+rounds setup]
  steps: [throw, scoring]
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["5+3 = 86", "6+6 = 122"]
options:
  rounds: {sets: rules.rounds, min: 1, max: 1000}
extras:
  ladder:
    mat:
      size: [192, 264]
      scene: above-and-below
      title: [118, 10, 112, 14]
      parts:
        - {at: [8, 52, 32, 205], squares: "900 800 700 600 500 400 300 200 100 0", columns: 1, hue: yellow}
        - {at: [87.5, 96.5, 29, 29], squares: 0, tile: cloud-seat}
        - {at: [55.5, 86.5, 29, 29], squares: 10, tile: cloud-seat}
        - {at: [50.5, 58.5, 29, 29], squares: 20, tile: cloud-seat}
        - {at: [55.5, 30.5, 29, 29], squares: 30, tile: cloud-seat}
        - {at: [87.5, 20.5, 29, 29], squares: 40, tile: cloud-seat}
        - {at: [123.5, 20.5, 29, 29], squares: 50, tile: cloud-seat}
        - {at: [155.5, 30.5, 29, 29], squares: 60, tile: cloud-seat}
        - {at: [160.5, 58.5, 29, 29], squares: 70, tile: cloud-seat}
        - {at: [155.5, 86.5, 29, 29], squares: 80, tile: cloud-seat}
        - {at: [123.5, 96.5, 29, 29], squares: 90, tile: cloud-seat}
        - {at: [88.5, 233.5, 27, 27], squares: 0, tile: ember}
        - {at: [56.5, 223.5, 27, 27], squares: 1, tile: ember}
        - {at: [51.5, 195.5, 27, 27], squares: 2, tile: ember}
        - {at: [56.5, 167.5, 27, 27], squares: 3, tile: ember}
        - {at: [88.5, 157.5, 27, 27], squares: 4, tile: ember}
        - {at: [124.5, 157.5, 27, 27], squares: 5, tile: ember}
        - {at: [156.5, 167.5, 27, 27], squares: 6, tile: ember}
        - {at: [161.5, 195.5, 27, 27], squares: 7, tile: ember}
        - {at: [156.5, 223.5, 27, 27], squares: 8, tile: ember}
        - {at: [124.5, 233.5, 27, 27], squares: 9, tile: ember}
        - {at: [109, 89, 22, 8], text: "+100", hue: black}
        - {at: [109, 225, 22, 8], text: "+10", hue: black}
        - {at: [131.5, 65.5, 13, 13], dice: 5, hue: white}
        - {at: [121, 79.2, 34, 5.5], text: "{top}", hue: black}
        - {at: [97.5, 196.5, 13, 13], dice: 2, hue: red}
        - {at: [87, 211.2, 34, 5.5], text: "{under}", hue: black}
        - {at: [78, 134, 88, 16], squares: "1..{rounds}", panel: round, hue: green}
pictures:
  cloud-seat:
    - {circle: [24, 56, 21], fill: white}
    - {circle: [38, 32, 22], fill: white, join: true}
    - {circle: [64, 32, 21], fill: white, join: true}
    - {circle: [77, 56, 20], fill: white, join: true}
    - {ellipse: [50, 64, 34, 22], fill: white, join: true}
  ember:
    - {path: M50 96 C10 96 0 60 14 26 Q18 34 26 34 Q30 10 50 2 Q54 18 68 28 Q78 26 82 16 C104 56 92 96 50 96 Z, fill: orange}
    - {circle: [50, 56, 32], fill: yellow-pale, stroke: none}
  above-and-below:
    - {rect: [0, 0, 192, 140], fill: blue-pale}
    - {use: sun, at: [180, 20, 20]}
    - {star: [52, 24, 2.6, 1.2], fill: yellow, width: 1.2}
    - {star: [48, 8, 2, 0.9], fill: yellow, width: 1.2}
    - {star: [162, 25, 2, 0.9], fill: yellow, width: 1.2}
    - {star: [184, 119, 2.4, 1.1], fill: yellow, width: 1.2}
    - {star: [52, 120, 2, 0.9], fill: yellow, width: 1.2}
    - {star: [122, 58, 2, 0.9], fill: yellow, width: 1.2}
    - {star: [150, 54, 2.2, 1], fill: yellow, width: 1.2}
    - {path: M0 132 Q24 125 48 130 T96 130 T144 130 T192 128 V160 H0 Z, fill: green}
    - {path: M0 152 Q24 150 48 153 T96 153 T144 153 T192 152 V266 H0 Z, fill: brown}
    - {path: M2 266 V176 Q4 158 20 158 H50 l4 7 4 -7 H170 l4 8 4 -7 Q190 160 190 176 V266 Z, fill: red-deep} # the cave
    - {use: flame, at: [52, 256, 20]}
    - {use: flame, at: [70, 259, 14]}
    - {use: flame, at: [170, 259, 14]}
    - {use: flame, at: [184, 255, 20]}
    - {use: flame, at: [120, 261, 12]}
    - {ellipse: [120, 209, 40, 26], fill: red-pale, stroke: none}
    - {path: M102 111 L70 101 L65 73 L70 45 L102 35 L138 35 L170 45 L175 73 L170 101 L138 111 Z, fill: blue, thick: 4}
    - {polygon: [116.6, 111, 122.6, 107.6, 122.6, 114.4], fill: yellow, width: 1.4}
    - {polygon: [123.4, 35, 117.4, 38.4, 117.4, 31.6], fill: yellow, width: 1.4}
    - {path: M102 247 L70 237 L65 209 L70 181 L102 171 L138 171 L170 181 L175 209 L170 237 L138 247 Z, fill: orange, thick: 4}
    - {polygon: [116.6, 247, 122.6, 243.6, 122.6, 250.4], fill: yellow, width: 1.4}
    - {polygon: [123.4, 171, 117.4, 174.4, 117.4, 167.6], fill: yellow, width: 1.4}
    - {line: [7, 262, 7, 44], fill: yellow-deep, thick: 2.4} # the ladder
    - {line: [41, 262, 41, 44], fill: yellow-deep, thick: 2.4}
    - {use: cloud, at: [24, 43, 44]}
    - {use: angel, at: [24, 19, 34]}
    - {use: cloud, at: [98, 81, 24]}
    - {use: angel, at: [98, 65, 30]}
    - {use: imp-toasting, at: [139, 206, 34]}
    - {use: sheep-grazing, at: [57, 140, 17]}
    - {use: lad-cheering, at: [179, 138, 23], fill: green}
    - {rect: [107, 88, 26, 10], round: 5, fill: yellow}
    - {rect: [107, 224, 26, 10], round: 5, fill: yellow}
    - {line: [120, 98.5, 120, 107], width: 3}
    - {line: [120, 234.5, 120, 243], width: 3}
