chapter: dice
players: {min: 2, max: 4, more: true, solo: true}
age: 4
minutes: 10
theme: garden
emblem: tail-head
cover: cover-cows-tail
rules: {extends: cows-tail, stock: {match: null, bow: "partial ? 0 : 6 * players"}}
pieces:
  die: die
  bow: {form: token, picture: tail-ribbon, colour: pink, size: 19}
page:
  steps: [throw, row]
diagrams:
  card: {rule: setup, mat: tail}
  throw: {rule: throw, mat: tail, scene: throw-and-find}
  example: {rule: row, mat: tail, scene: two-bows}
  won: {rule: end, mat: tail, scene: six-bows}
options:
  partial:
    choices:
      "no": {rules.values.partial: false}
      "yes":
        rules.values.partial: true
        needs: [covers]
        diagrams.example.scene: half-done
        diagrams.won.scene: all-done
# The scenes are drawn in millimetres. Their skies are pale, so that the tails stand out.
pictures:
  in-the-meadow:
    - {rect: [-2, -2, 196, 134], fill: blue-pale, stroke: none}
    - {use: tail-sunshine, at: [42, 33, 34]}
    - {use: tail-cloud, at: [178, 10, 24]}
    - {path: M-2 96 Q20 88 60 94 T120 94 T194 98 V132 H-2 Z, fill: yellow-pale, stroke: none}
    - {path: M-2 108 Q50 100 110 108 T194 104 V132 H-2 Z, fill: green-pale, stroke: none}
    - {ellipse: [45, 121, 32, 2.2], fill: green, stroke: none, texture: true}
    - {use: tail-cow-standing, at: [43, 97, 80]}
    - {use: tail-head, at: [28.5, 64, 50], rotate: 9}
    - {use: tail-arching, at: [126, 65, 132]}
    - {use: bird, at: [56, 68, 11]}
    - {ellipse: [12, 124.4, 7, 1.2], fill: green, stroke: none, texture: true}
    - {use: hen-pecking, at: [12, 117.6, 16]}
    - {use: tail-verge, at: [85, 120, 22]}
    - {use: tail-verge, at: [177, 116, 30], flip: true}
  in-the-mountains:
    - {rect: [-2, -2, 196, 134], fill: blue-pale, stroke: none}
    - {path: M-2 74 L10 56 L26 66 L58 22 L96 80 L150 62 L176 94 L194 78 V132 H-2 Z, fill: purple-pale, stroke: none}
    - {path: M42 39 L51 43 L56 37 L62 43 L66 37 L74 39 L58 14 Z, fill: paper, stroke: none, inside: true}
    - {path: M-2 86 Q40 80 96 92 T194 84 V132 H-2 Z, fill: green-pale, stroke: none}
    - {use: tail-fir, at: [7.4, 92, 17]}
    - {use: tail-fir, at: [185, 96, 19]}
    - {ellipse: [45, 121, 32, 2.2], fill: green, stroke: none, texture: true}
    - {use: tail-cow-trotting, at: [43, 97, 80]}
    - {use: tail-head-felt, at: [28.5, 61, 50], rotate: -11}
    - {use: tail-streaming, at: [126, 65, 132]}
    - {path: M8 34 v-7 l5.4 -1.4 v7, width: 5}
    - {ellipse: [6.6, 34, 1.6, 1.2], fill: ink, repeat: 2, step: [5.4, -1.4]}
    - {use: tail-verge, at: [11, 121, 20]}
    - {use: tail-verge, at: [178, 118, 26], flip: true}
  at-the-seaside:
    - {rect: [-2, -2, 196, 134], fill: pink-pale, stroke: none}
    - {use: tail-sunshine, at: [46, 33, 34]}
    - {rect: [-2, 84, 196, 40], fill: blue-pale, stroke: none}
    - {path: M7 88 V78 L2.6 88 Z M8 88 V76 Q13 82 13.4 88 Z, fill: paper, stroke: none}
    - {path: M2.6 89 H13.4 L11.4 91.6 H4.6 Z, fill: red, stroke: none}
    - {path: M-2 104 Q14 100 30 104 T70 103 T120 102 T194 102 V132 H-2 Z, fill: white, stroke: none}
    - {path: M-2 107 Q16 104 30 107 T70 106 T120 105 T194 104 V132 H-2 Z, fill: yellow-pale, stroke: none}
    - {ellipse: [45, 121, 32, 2.2], fill: yellow, stroke: none, texture: true}
    - {use: tail-cow-strolling, at: [43, 97, 80]}
    - {use: tail-head-straw, at: [28.5, 61, 50], rotate: -7}
    - {use: tail-waving, at: [126, 65, 132]}
    - {use: beach-gull, at: [58, 67.5, 12], flip: true}
    - {path: M162 128 Q168 121 180 121 Q190 121 194 125 V132 H162 Z M81 126 a8 1.4 0 1 0 16 0 a8 1.4 0 1 0 -16 0 Z M3 124.6 a6.6 1.6 0 1 0 13.2 0 a6.6 1.6 0 1 0 -13.2 0 Z, fill: yellow, stroke: none, texture: true}
    - {use: beach-castle, at: [179, 115.6, 20]}
    - {use: beach-crab, at: [89, 122, 11]}
    - {use: beach-starfish, at: [9.6, 121.6, 9], rotate: 18}
  under-the-moon:
    - {rect: [-2, -2, 196, 134], fill: purple-pale, stroke: none}
    - {path: M19 22 A11 11 0 1 0 30 37 A9 9 0 0 1 19 22 Z, fill: yellow}
    - {star: [38, 26, 2.6, 1.2], fill: yellow, repeat: 2, step: [144, -16]}
    - {star: [62, 24, 2.6, 1.2], fill: yellow, repeat: 2, step: [-54, 26]}
    - {star: [66, 66, 2.6, 1.2], fill: yellow, repeat: 2, step: [16, -56]}
    - {path: M-2 98 Q40 88 96 98 T194 96 V132 H-2 Z, fill: blue-pale, stroke: none}
    - {path: M-2 110 Q60 104 120 110 T194 108 V132 H-2 Z, fill: green-pale, stroke: none}
    - {ellipse: [45, 121, 34, 2.2], fill: green, stroke: none, texture: true}
    - {use: tail-cow-lying, at: [43, 97, 80]}
    - {use: tail-head-nightcap, at: [28.5, 78, 50], rotate: -13}
    - {use: tail-curling, at: [126, 65, 132]}
    - {path: M42 50 h4 l-4 4.4 h4 M49 41 h5 l-5 5.6 h5, stroke: purple-deep, width: 5}
    - {use: teddy, at: [60, 83, 15]}
    - {use: tail-verge, at: [92, 120, 22]}
    - {use: tail-verge, at: [179, 119, 24], flip: true}
  # For the rules: a throw of 6, then bows on the locks of 4 and 6, then on all six.
  throw-and-find:
    - {rect: [-2, -2, 196, 134], fill: blue-pale, stroke: none}
    - {path: M-2 108 Q50 100 110 108 T194 104 V132 H-2 Z, fill: green-pale, stroke: none}
    - {use: tail-sunshine, at: [26, 26, 34]}
    - {use: tail-cow-standing, at: [34.4, 99.6, 64]}
    - {use: tail-head, at: [22.8, 73.2, 40], rotate: 9}
    - {use: tail-arching, at: [100.8, 74, 105.6]}
    - {rect: [131.91, 59.32, 16, 16], round: 2.8, stroke: yellow, width: 7, rotate: -13}
    - {use: tail-hand, at: [168, 24, 44], flip: true, rotate: -30}
    - {path: M170 56 Q168 68 170 82 M180 54 Q178 68 179 80}
    - {rect: [156, 89, 32, 32], round: 6, fill: paper}
    - {circle: [164.4, 96.6, 3.2], fill: ink, repeat: 3, step: [0, 8.4]}
    - {circle: [179.6, 96.6, 3.2], fill: ink, repeat: 3, step: [0, 8.4]}
    - {path: M166 86 Q166 68.32 157.91 67.32, fill: yellow, thick: 3}
    - {polygon: [150.41, 67.32, 158.91, 61.82, 158.91, 72.82], fill: yellow, join: true}
  two-bows:
    - {use: in-the-meadow}
    - {use: tail-token, at: [174.89, 56.66, 19.4], rotate: -13}
    - {use: tail-token, at: [143.83, 94.91, 19.4], rotate: -16}
  six-bows:
    - {use: two-bows}
    - {use: tail-token, at: [162.1, 83.58, 19.4], rotate: -16}
    - {use: tail-token, at: [125.87, 107.22, 19.4], rotate: -16}
    - {use: tail-token, at: [103.88, 93.46, 19.4], rotate: 8}
    - {use: tail-token, at: [85.08, 78.47, 19.4], rotate: 8}
    - {use: tail-rosette, at: [56, 102, 46]}
  # The same with cereal hoops, for the game that goes bead by bead.
  half-done:
    - {use: in-the-meadow}
    - {use: tail-hoop, at: [124.2, 46.9, 12.6]}
    - {use: tail-hoop, at: [132.7, 56, 12.6]}
    - {use: tail-hoop, at: [137.8, 67.4, 12.6]}
    - {use: tail-hoop, at: [140.3, 79.6, 12.6]}
    - {use: tail-hoop, at: [120.5, 15.2, 12.6]}
    - {use: tail-hoop, at: [133, 14.4, 12.6]}
    - {use: tail-hoop, at: [145.3, 16.1, 12.6]}
    - {use: tail-hoop, at: [156.5, 21.5, 12.6]}
    - {use: tail-hoop, at: [165.4, 30.2, 12.6]}
    - {use: tail-hoop, at: [171.3, 41.2, 12.6]}
  all-done:
    - {use: half-done}
    - {use: tail-hoop, at: [87, 62.8, 12.6]}
    - {use: tail-hoop, at: [101.8, 65, 12.6]}
    - {use: tail-hoop, at: [103.2, 77.4, 12.6]}
    - {use: tail-hoop, at: [115.5, 60.5, 12.6]}
    - {use: tail-hoop, at: [120, 72.2, 12.6]}
    - {use: tail-hoop, at: [122.8, 84.3, 12.6]}
    - {use: tail-hoop, at: [128.5, 31.9, 12.6]}
    - {use: tail-hoop, at: [140, 36.6, 12.6]}
    - {use: tail-hoop, at: [148.9, 45.3, 12.6]}
    - {use: tail-hoop, at: [154.6, 56.4, 12.6]}
    - {use: tail-hoop, at: [157.1, 68.6, 12.6]}
    - {use: tail-rosette, at: [56, 102, 46]}
  prize-card:
    - {rect: [-2, -2, 64, 70], fill: yellow-pale, stroke: none}
    - {use: tail-rosette-cut, at: [30, 32, 60]}
    - {use: scissors, at: [6.4, 59, 8.4]}
  cows-to-colour:
    - {rect: [-2, -2, 196, 90], fill: paper, stroke: none}
    - {path: M-2 56 Q30 48 70 56 T140 54 T194 56}
    - {use: tail-cow-outline, at: [42, 45, 78], flip: true}
    - {use: tail-cow-outline, at: [111, 52, 54]}
    - {use: tail-cow-outline, at: [164, 55, 50]}
    - {path: M152 20 a5 5 0 0 1 4 -8 a7 7 0 0 1 13 -1 a5 5 0 0 1 4 9 Z, fill: paper}
    - {use: tail-flower-outline, at: [9, 70, 14]}
    - {use: tail-flower-outline, at: [133, 73, 12]}
extras:
  tail:
    mat:
      size: [192, 130]
      card: true
      per-player: true
      scene: [in-the-meadow, in-the-mountains, at-the-seaside, under-the-moon]
      title: [39, 9, 70, 10]
      parts:
        - {at: [42, 122, 7, 7], picture: tail-pebbles}
  colouring:
    mat:
      name: "{colouring}"
      size: [192, 82]
      card: true
      scene: [cows-to-colour]
      parts:
        - {at: [80, 5, 66, 11], text: "{colour-us}"}
  prize:
    mat:
      name: "{prize}"
      size: [60, 66]
      card: true
      scene: [prize-card]
      parts:
        - {at: [10, 41, 40, 8.4], text: "{champion}"}
