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
  bow: {form: token, looks: [tail-bow-red, tail-bow-orange, tail-bow-yellow, tail-bow-green, tail-bow-blue, tail-bow-purple], colour: pink, size: 19, spares: 0}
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
    - {use: tail-cloud, at: [180, 8, 18]}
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
    - {use: tail-verge, at: [182, 121, 19], flip: true}
  in-the-mountains:
    - {rect: [-2, -2, 196, 134], fill: blue-pale, stroke: none}
    - {path: M-2 74 L10 56 L26 66 L58 22 L96 80 L150 62 L176 94 L194 78 V132 H-2 Z, fill: purple-pale, stroke: none}
    - {path: M42 39 L51 43 L56 37 L62 43 L66 37 L74 39 L58 14 Z, fill: paper, stroke: none, inside: true}
    - {path: M-2 86 Q40 80 96 92 T194 84 V132 H-2 Z, fill: green-pale, stroke: none}
    - {use: tail-fir, at: [7.4, 92, 17]}
    - {use: tail-fir, at: [184, 99, 16]}
    - {ellipse: [45, 121, 32, 2.2], fill: green, stroke: none, texture: true}
    - {use: tail-cow-trotting, at: [43, 97, 80]}
    - {use: tail-head-felt, at: [28.5, 61, 50], rotate: -11}
    - {use: tail-streaming, at: [126, 65, 132]}
    - {path: M8 34 v-7 l5.4 -1.4 v7, width: 5}
    - {ellipse: [6.6, 34, 1.6, 1.2], fill: ink, repeat: 2, step: [5.4, -1.4]}
    - {use: tail-verge, at: [11, 121, 20]}
    - {use: tail-verge, at: [183, 122, 17], flip: true}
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
  # For the rules: a throw of 6, then bows on the plaits of 4 and 6, then on all six.
  throw-and-find:
    - {rect: [-2, -2, 196, 134], fill: blue-pale, stroke: none}
    - {path: M-2 108 Q50 100 110 108 T194 104 V132 H-2 Z, fill: green-pale, stroke: none}
    - {use: tail-sunshine, at: [26, 26, 34]}
    - {use: tail-cow-standing, at: [34.4, 99.6, 64]}
    - {use: tail-head, at: [22.8, 73.2, 40], rotate: 9}
    - {use: tail-arching, at: [100.8, 74, 105.6]}
    - {rect: [127.2, 42.8, 16, 16], round: 2.8, stroke: yellow, width: 7, rotate: -38}
    - {use: tail-hand, at: [168, 24, 44], flip: true, rotate: -30}
    - {path: M175 56 Q173 68 175 82 M183 54 Q181 68 182 80}
    - {rect: [156, 89, 32, 32], round: 6, fill: paper}
    - {circle: [164.4, 96.6, 3.2], fill: ink, repeat: 3, step: [0, 8.4]}
    - {circle: [179.6, 96.6, 3.2], fill: ink, repeat: 3, step: [0, 8.4]}
    - {path: M166 86 Q168 51.8 156.5 50.8, fill: yellow, thick: 3}
    - {polygon: [149, 50.8, 157.5, 45.3, 157.5, 56.3], fill: yellow, join: true}
  two-bows:
    - {use: in-the-meadow}
    - {use: tail-token-purple, at: [169, 35.9, 19.4], rotate: -38}
    - {use: tail-token-green, at: [156.9, 97.9, 19.4], rotate: -26}
  six-bows:
    - {use: two-bows}
    - {use: tail-token-blue, at: [170.9, 74.9, 19.4], rotate: -34}
    - {use: tail-token-yellow, at: [132, 103, 19.4], rotate: -14}
    - {use: tail-token-orange, at: [108, 99.8, 19.4], rotate: -5}
    - {use: tail-token-red, at: [87, 75.8, 19.4], rotate: 0}
    - {use: tail-prize, at: [44, 25, 42], rotate: 7}
  # The same with cereal hoops, for the game that goes daisy by daisy.
  half-done:
    - {use: in-the-meadow}
    - {use: tail-hoop, at: [149.8, 82.6, 12.2]}
    - {use: tail-hoop, at: [144.1, 71.8, 12.2]}
    - {use: tail-hoop, at: [137.3, 61.7, 12.2]}
    - {use: tail-hoop, at: [129.5, 52.4, 12.2]}
    - {use: tail-hoop, at: [158.9, 22.6, 12.2]}
    - {use: tail-hoop, at: [148.5, 16.4, 12.2]}
    - {use: tail-hoop, at: [136.7, 13.2, 12.2]}
    - {use: tail-hoop, at: [124.6, 12.1, 12.2]}
    - {use: tail-hoop, at: [112.4, 12.9, 12.2]}
    - {use: tail-hoop, at: [100.5, 15.5, 12.2]}
  all-done:
    - {use: half-done}
    - {use: tail-hoop, at: [87.1, 59, 12.2]}
    - {use: tail-hoop, at: [106.7, 83.1, 12.2]}
    - {use: tail-hoop, at: [104.7, 71, 12.2]}
    - {use: tail-hoop, at: [128.3, 86.6, 12.2]}
    - {use: tail-hoop, at: [124.5, 75, 12.2]}
    - {use: tail-hoop, at: [119.4, 63.9, 12.2]}
    - {use: tail-hoop, at: [161.9, 60.6, 12.2]}
    - {use: tail-hoop, at: [154.7, 50.8, 12.2]}
    - {use: tail-hoop, at: [145.9, 42.4, 12.2]}
    - {use: tail-hoop, at: [135.8, 35.5, 12.2]}
    - {use: tail-hoop, at: [124.8, 30.3, 12.2]}
    - {use: tail-prize, at: [44, 25, 42], rotate: 7}
  prize-card:
    - {rect: [-2, -2, 50, 70], fill: yellow-pale, stroke: none}
    - {use: tail-rosette, at: [23, 37.4, 50]}
  cows-to-colour:
    - {rect: [-2, -2, 196, 90], fill: paper, stroke: none}
    - {path: M-2 56 Q30 48 70 56 T140 54 T194 56}
    - {use: tail-cow-outline, at: [42, 45, 78], flip: true}
    - {use: tail-cow-outline, at: [111, 52, 54]}
    - {use: tail-cow-outline, at: [163, 55, 50]}
    - {path: M152 20 a5 5 0 0 1 4 -8 a7 7 0 0 1 13 -1 a5 5 0 0 1 4 9 Z, fill: paper}
    - {use: tail-flower-outline, at: [9, 70, 14]}
    - {use: tail-flower-outline, at: [135, 73, 12]}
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
      size: [46, 66]
      card: true
      scene: [prize-card]
      parts:
        - {at: [4, 3.4, 38, 8.4], text: "{champion}"}
