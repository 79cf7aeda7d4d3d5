players: {min: 2, max: 6, more: true, solo: true}
age: 4
minutes: 20
theme: garden
emblem: cat
cover: cover-memory
rules: memory
pieces:
  card: card
options:
  pairs: {sets: rules.pairs, min: 1, max: 33}
diagrams:
  miss: {rule: same-card, show: position, turns: [1 cat 4 boat]}
  pair: {rule: pair, show: position, turns: [1 cat 4 boat, 3 cat 1 cat]}
# A card shows the picture card-NAME, if there is one.
# The first few here are the places that several share, a body for both cats, and a mouse's head.
pictures:
  on-a-hill:
    - {rect: [0, 0, 100, 100], fill: side, stroke: none}
    - {path: M-2 72 Q24 58 56 70 T102 66 V102 H-2 Z, fill: green}
    - {path: M-2 84 Q40 72 102 86 V102 H-2 Z, fill: green-pale}
  in-a-room:
    - {rect: [0, 0, 100, 100], fill: side, stroke: none}
    - {rect: [6, 0, 8, 76], fill: paper, stroke: none, texture: true, repeat: 5, step: [20, 0]}
    - {rect: [-2, 76, 104, 26], fill: brown-pale}
    - {path: M-2 88 H102 M24 76 v12 M70 76 v12 M46 88 v12, stroke: brown}
  on-a-table:
    - {rect: [0, 0, 100, 100], fill: side, stroke: none}
    - {circle: [10, 10, 2.4], fill: paper, stroke: none, repeat: 5, step: [20, 0]}
    - {circle: [0, 30, 2.4], fill: paper, stroke: none, repeat: 6, step: [20, 0]}
    - {circle: [10, 50, 2.4], fill: paper, stroke: none, repeat: 5, step: [20, 0]}
    - {rect: [-2, 74, 104, 28], fill: paper}
    - {rect: [5, 74.7, 10, 26], fill: red-pale, stroke: none, repeat: 5, step: [20, 0]}
    - {rect: [0, 84, 100, 9], fill: red-pale, stroke: none}
    - {rect: [5, 84, 10, 9], fill: red, stroke: none, repeat: 5, step: [20, 0]}
  on-the-water:
    - {rect: [0, 0, 100, 100], fill: side, stroke: none}
    - {path: M-2 70 Q8 64 16 70 T34 70 T52 70 T70 70 T88 70 T106 70 V102 H-2 Z, fill: blue}
    - {path: M6 92 q3 3 6 0 q3 3 6 0 M78 93 q3 3 6 0 q3 3 6 0, stroke: paper}
  on-the-beach:
    - {rect: [0, 0, 100, 100], fill: side, stroke: none}
    - {rect: [-2, 56, 104, 30], fill: blue}
    - {path: M-2 76 Q24 68 50 76 T102 72 V102 H-2 Z, fill: yellow-pale}
  under-the-stars:
    - {rect: [0, 0, 100, 100], fill: side, stroke: none}
    - {star: [10, 12, 4.5, 2], fill: yellow, stroke: none}
    - {star: [88, 10, 3.5, 1.6], fill: yellow, stroke: none}
    - {star: [92, 42, 3, 1.4], fill: yellow, stroke: none}
    - {star: [7, 50, 3, 1.4], fill: yellow, stroke: none}
    - {star: [30, 6, 2.4, 1.1], fill: yellow, stroke: none}
  in-the-snow:
    - {rect: [0, 0, 100, 100], fill: side, stroke: none}
    - {path: M8 10 h0.1 M26 20 h0.1 M46 6 h0.1 M72 14 h0.1 M92 8 h0.1 M88 32 h0.1 M10 36 h0.1 M94 54 h0.1 M6 58 h0.1, stroke: paper, width: 7}
    - {path: M-2 74 Q26 62 56 72 T102 68 V102 H-2 Z, fill: white}
    - {path: M6 92 q10 -4 20 -1 M72 94 q10 -4 20 -1, stroke: blue}
  in-the-boughs:
    - {rect: [0, 0, 100, 100], fill: side, stroke: none}
    - {path: M-2 -2 H102 V22 L92 16 L88 25 L78 15 L70 21 L62 11 L52 16 L44 9 L34 20 L27 14 L16 27 L11 18 L-2 28 Z, fill: green-deep}
    - {circle: [10, 10, 2.6], fill: yellow, stroke: none, repeat: 3, step: [40, -1]}
    - {circle: [30, 7, 2.6], fill: red, stroke: none, repeat: 2, step: [42, 2]}
    - {star: [10, 86, 5, 2], points: 4, fill: paper, stroke: none, mirror: true}
    - {star: [8, 52, 3.4, 1.4], points: 4, fill: paper, stroke: none, mirror: true}
  pouncing:
    - {path: M80 48 C94 36 76 26 82 15 Q85 10 90 12, fill: orange, thick: 6}
    - {path: M76 62 L77 84 H72, fill: orange-deep, thick: 7}
    - {path: M83 56 L89 72 L88 86 H84, fill: orange, thick: 8}
    - {path: M34 62 C54 62 56 38 76 40 C94 42 92 66 76 70 Q62 84 40 84 Z, fill: orange, join: true}
    - {path: M60 46 L67 56 M68 39 L73 51 M78 38 L79 49, stroke: orange-deep, width: 3.6, inside: true}
    - {path: M56 76 L52 87 H38 M34 76 L22 74, fill: orange, thick: 8}
    - {ellipse: [37, 87, 6, 4.6], fill: white}
  peeping:
    - {circle: [22, 28, 20], fill: grey, mirror: true}
    - {circle: [22, 28, 11], fill: pink, stroke: none, mirror: true}
    - {path: M18 62 C18 22 82 22 82 62 Q78 84 50 90 Q22 84 18 62 Z, fill: grey-pale}
    - {ellipse: [37, 58, 4.6, 5.6], fill: ink, stroke: none, mirror: true}
    - {circle: [50, 73, 6], fill: pink-deep, stroke: none}
    - {path: M30 73 L8 72 M32 78 L14 86, width: 1.6, mirror: true}
  card-cat:
    - {use: in-a-room, fill: blue-pale}
    - {use: pouncing}
    - {use: cat, at: [37, 50, 56], rotate: -10}
    - {path: M18 92 Q30 99 44 95 T70 95, stroke: red}
    - {circle: [16, 85, 9.5], fill: red}
    - {path: M7 84 q10 0 14 9 M9 79 q11 1 15 10, width: 1.6}
    - {ellipse: [19, 74.6, 6, 4.6], fill: white}
  card-apple:
    - {rect: [0, 0, 100, 100], fill: green-pale, stroke: none}
    - {use: leaf, at: [14, 26, 24]}
    - {use: leaf, at: [88, 22, 22], flip: true}
    - {use: apple, at: [50, 51, 78]}
    - {path: M-2 12 Q40 22 102 6, fill: brown, thick: 6}
    - {path: M70 68 Q84 74 87 58, fill: green, thick: 6}
    - {circle: [87, 54, 6], fill: green}
    - {path: M85 53 h0.1 M89.5 53 h0.1, width: 3.6}
  card-boat:
    - {use: on-the-water, fill: yellow-pale}
    - {use: sun, at: [16, 17, 24]}
    - {use: cloud, at: [84, 16, 24]}
    - {use: boat, at: [50, 49, 76]}
    - {path: M-2 80 Q8 72 16 78 T34 78 T52 78 T70 78 T88 78 T106 78 V102 H-2 Z, fill: blue}
    - {use: fish, at: [74, 90, 15], flip: true}
  card-sun:
    - {use: on-a-hill, fill: blue}
    - {use: sun, at: [50, 42, 76]}
    - {use: cloud, at: [16, 66, 28]}
    - {use: sunflower, at: [86, 84, 26]}
  card-frog:
    - {use: on-the-water, fill: green-pale}
    - {use: reeds, at: [11, 54, 36]}
    - {ellipse: [52, 83, 40, 11], fill: green-deep}
    - {use: frog, at: [52, 53, 70]}
    - {use: pond-dragonfly, at: [85, 14, 22]}
  card-car:
    - {use: on-a-hill, fill: blue-pale}
    - {use: sun, at: [84, 16, 22]}
    - {use: cloud, at: [22, 16, 28]}
    - {rect: [-2, 74, 104, 28], fill: grey}
    - {rect: [4, 91, 14, 2.6], fill: paper, stroke: none, repeat: 4, step: [26, 0]}
    - {use: car, at: [49, 59, 82]}
  card-butterfly:
    - {use: on-a-hill, fill: yellow-pale}
    - {use: butterfly, at: [50, 42, 74], rotate: -10}
    - {use: flower, at: [14, 84, 26]}
    - {use: daisies, at: [84, 86, 24]}
  card-house:
    - {use: on-a-hill, fill: blue-pale}
    - {use: sun, at: [86, 14, 22]}
    - {use: fence, at: [10, 76, 22]}
    - {use: tree, at: [88, 66, 28]}
    - {path: M34 84 H52 L60 102 H26 Z, fill: yellow-pale}
    - {use: house, at: [48, 51, 72]}
  card-banana:
    - {rect: [0, 0, 100, 100], fill: green, stroke: none}
    - {use: jungle-frond, at: [18, 20, 42], rotate: 140}
    - {use: jungle-frond, at: [86, 88, 32]}
    - {use: monkey-waving, at: [42, 40, 54]}
    - {use: banana, at: [48, 54, 78]}
  card-fish:
    - {rect: [0, 0, 100, 100], fill: blue-pale, stroke: none}
    - {path: M-2 88 Q30 78 60 88 T102 86 V102 H-2 Z, fill: yellow}
    - {path: M10 92 q-6 -8 0 -14 t0 -12 M90 92 q6 -8 0 -12 t0 -10, fill: green, thick: 3.6}
    - {use: fish, at: [48, 47, 80]}
    - {circle: [88, 26, 3.4], fill: paper}
    - {circle: [82, 13, 5], fill: paper}
    - {star: [64, 91, 7, 3.4], fill: red}
  card-tree:
    - {use: on-a-hill, fill: orange-pale}
    - {use: tree, at: [50, 49, 84]}
    - {circle: [36, 34, 4], fill: red, repeat: 2, step: [28, 10]}
    - {circle: [55, 22, 4], fill: red}
    - {use: hedgehog-walking, at: [80, 86, 24]}
    - {use: mushroom, at: [18, 86, 16]}
  card-elephant:
    - {rect: [0, 0, 100, 100], fill: orange, stroke: none}
    - {circle: [18, 22, 13], fill: yellow, stroke: none}
    - {path: M-2 76 Q50 66 102 76 V102 H-2 Z, fill: yellow-pale}
    - {ellipse: [56, 91, 42, 7], fill: blue}
    - {use: elephant-spraying, at: [52, 51, 88]}
  card-ice-cream:
    - {use: on-the-beach, fill: blue-pale}
    - {use: sun, at: [15, 16, 22]}
    - {use: boat, at: [85, 52, 20]}
    - {use: ice-cream, at: [50, 50, 86], rotate: 8}
    - {path: M56 82 L84 104, fill: red, thick: 13}
    - {rect: [38, 71, 22, 16], fill: orange-pale, round: 7}
    - {path: M39 76.4 h8 M39 81.6 h8, width: 1.8}
    - {star: [16, 88, 7, 3.4], fill: orange}
  card-train:
    - {rect: [0, 0, 100, 100], fill: purple-pale, stroke: none}
    - {path: M-2 62 L20 30 L44 60 L72 22 L102 58 V102 H-2 Z, fill: white}
    - {rect: [-2, 82, 104, 22], fill: orange}
    - {path: M6 102 v-5 a9 8 0 0 1 18 0 v5 Z, fill: purple-pale, repeat: 4, step: [24, 0]}
    - {use: train, at: [50, 49, 76]}
  card-flower:
    - {use: on-a-hill, fill: blue-pale}
    - {use: flower, at: [50, 50, 84]}
    - {use: butterfly, at: [85, 17, 20], rotate: 20}
    - {use: ladybird, at: [17, 87, 15]}
  card-pig:
    - {use: on-a-hill, fill: yellow-pale}
    - {ellipse: [52, 87, 42, 8], fill: brown}
    - {path: M82 50 q11 0 10 -10 q-5 -5 -6 1 q1 5 9 2, fill: pink, thick: 1.6}
    - {path: M43 66 V84 H51 V66 Z M63 66 V84 H71 V66 Z, fill: pink-deep}
    - {path: M26 56 C26 26 86 24 86 56 Q86 66 83 72 V88 H73 L71 74 Q56 78 42 74 L40 88 H30 V70 Q26 64 26 56 Z, fill: pink}
    - {path: M66 28 q-4 14 5 14 q2 8 16 4 V28 Z M56 60 q5 -5 9 0 q0 5 -5 4 q-4 1 -4 -4 Z, fill: brown, stroke: none, inside: true}
    - {rect: [28, 83, 58, 6], fill: brown-deep, stroke: none, inside: true}
    - {use: pig, at: [33, 42, 54], rotate: -10}
    - {path: M17 80 q-9 -3 -8 -9 q7 0 8 9 Z M90 77 q-2 -8 4 -10 q3 5 -4 10 Z, fill: brown, width: 1.6}
  card-umbrella:
    - {rect: [0, 0, 100, 100], fill: blue-pale, stroke: none}
    - {path: M10 8 l-2 6 M26 4 l-2 6 M82 5 l-2 6 M93 16 l-2 6 M7 26 l-2 6 M95 60 l-2 6 M7 58 l-2 6 M86 70 l-2 6, stroke: blue, width: 4}
    - {rect: [-2, 84, 104, 18], fill: green}
    - {ellipse: [76, 92, 17, 3.6], fill: blue}
    - {use: umbrella, at: [53, 44, 82], flip: true}
    - {use: gosling, at: [28, 73, 40]}
  card-carrot:
    - {rect: [0, 0, 100, 100], fill: blue-pale, stroke: none}
    - {path: M-2 40 Q24 32 50 38 T102 36 V102 H-2 Z, fill: brown-pale}
    - {path: M10 56 h0.1 M84 82 h0.1 M20 68 h0.1 M90 58 h0.1 M60 92 h0.1, stroke: brown, width: 7}
    - {use: carrot, at: [50, 51, 82]}
    - {use: snail, at: [16, 28, 22]}
    - {path: M68 88 q4 -8 9 -2 t9 -2, fill: pink, thick: 3}
  card-duck:
    - {use: on-the-water, fill: pink-pale}
    - {use: cloud, at: [18, 16, 26]}
    - {use: duck, at: [44, 50, 74]}
    - {use: gosling, at: [85, 76, 24]}
    - {path: M-2 80 Q8 72 16 78 T34 78 T52 78 T70 80 T88 84 T106 82 V102 H-2 Z, fill: blue}
    - {use: water-lily, at: [22, 90, 15]}
  card-ball:
    - {rect: [0, 0, 100, 100], fill: orange-pale, stroke: none}
    - {rect: [-2, 44, 104, 30], fill: blue}
    - {path: M-2 64 Q24 56 50 64 T102 60 V102 H-2 Z, fill: yellow-pale}
    - {ellipse: [46, 84, 28, 6], fill: yellow-deep, stroke: none}
    - {use: ball, at: [43, 53, 78]}
    - {use: beach-crab, at: [80, 78, 34]}
  card-mushroom:
    - {rect: [0, 0, 100, 100], fill: yellow-pale, stroke: none}
    - {path: M-2 80 Q40 72 102 80 V102 H-2 Z, fill: green}
    - {path: M8 82 Q12 66 5 54 M14 82 Q15 70 21 64, fill: green-deep, thick: 2}
    - {use: mushroom, at: [48, 50, 86]}
    - {use: maple-leaf, at: [88, 13, 18], fill: orange, rotate: 30}
    - {use: maple-leaf, at: [18, 89, 18], fill: orange, rotate: -70}
    - {path: M86 88 Q96 88 93 76, stroke: pink-deep}
    - {ellipse: [78, 83, 9, 9], fill: grey}
    - {ellipse: [72, 91, 4, 2.2], fill: pink, width: 1.6, repeat: 2, step: [11, 0]}
    - {use: peeping, at: [78, 70, 25]}
  card-dog:
    - {use: on-a-hill, fill: blue-pale}
    - {use: cloud, at: [22, 15, 26]}
    - {ellipse: [46, 90, 28, 3.4], fill: green, stroke: none}
    - {path: M22 52 Q10 46 12 33 M32 64 L26 78 L16 82 M60 64 L68 80 L76 82, fill: brown, thick: 6}
    - {path: M26 60 L16 69 L8 68 M62 62 L78 70 L87 67, fill: brown-pale, thick: 7}
    - {path: M18 58 C18 42 42 50 54 42 L68 42 C76 66 62 72 50 70 Q36 66 30 69 Q18 70 18 58 Z, fill: brown-pale, join: true}
    - {path: M28 44 Q28 60 39 58 Q49 56 46 42 Z, fill: brown, stroke: none, inside: true}
    - {path: M53 45 Q60 54 70 51, fill: red, thick: 4}
    - {path: M78 42 Q76 56 83 56 Q90 54 85 41 Z, fill: pink-deep}
    - {path: M49 30 C49 10 74 8 78 25 L90 28 C96 40 86 45 76 45 C62 52 49 46 49 30 Z, fill: brown-pale}
    - {ellipse: [68, 26, 7, 8], fill: brown, stroke: none, inside: true}
    - {path: M60 17 C48 10 42 22 30 22 C26 36 52 42 60 17 Z, fill: brown-deep}
    - {circle: [69, 27, 3.2], fill: ink, stroke: none}
    - {circle: [68.2, 25.8, 1.1], fill: paper, stroke: none}
    - {ellipse: [90, 30, 4, 3.4], fill: ink}
    - {path: M67 38 Q71 45 80 44}
  card-moon-night:
    - {use: under-the-stars, fill: blue-deep}
    - {use: moon-night, at: [50, 44, 72]}
    - {path: M-2 102 V88 L8 80 L18 88 V92 H28 V86 L38 78 L48 86 V94 H62 V88 L72 82 L82 88 V84 L92 76 L102 84 V102 Z, fill: purple}
    - {rect: [6, 89, 4, 5], fill: yellow, stroke: none, repeat: 2, step: [30, -1]}
    - {rect: [90, 86, 4, 5], fill: yellow, stroke: none}
  card-cake:
    - {use: on-a-table, fill: purple-pale}
    - {use: cake, at: [50, 52, 76]}
    - {use: balloon, at: [11, 22, 26], fill: red}
    - {use: balloon, at: [89, 22, 26], fill: green}
  card-snail:
    - {use: on-a-hill, fill: purple-pale}
    - {use: flower, at: [13, 44, 36]}
    - {path: M2 86 Q40 64 98 84 Q50 104 2 86 Z, fill: green}
    - {use: snail, at: [53, 53, 74]}
  card-key:
    - {rect: [0, 0, 100, 100], fill: purple, stroke: none}
    - {rect: [-2, 80, 104, 22], fill: brown-pale}
    - {path: M46 78 Q34 92 24 88 T10 90, fill: pink, thick: 1.6}
    - {ellipse: [58, 66, 16, 21], fill: grey}
    - {ellipse: [58, 72, 9, 12], fill: white, stroke: none}
    - {ellipse: [48, 87, 7, 3.6], fill: pink, repeat: 2, step: [20, 0]}
    - {use: peeping, at: [58, 32, 39], rotate: -8}
    - {path: M36 59 L91 53 M90 54 L92 70 M79 55 L80.6 69, fill: yellow, thick: 7.5}
    - {circle: [22, 60, 13], fill: yellow, thick: 7.5, join: true}
    - {path: M10.6 56 Q13 49 20 47.4, stroke: paper, width: 2}
    - {ellipse: [48, 53, 3.6, 3.2], fill: pink, width: 1.8, repeat: 2, step: [19, -2]}
    - {star: [18, 26, 8, 2.6], points: 4, fill: yellow, width: 1.6}
  card-cow:
    - {use: on-a-hill, fill: blue}
    - {use: cloud, at: [20, 15, 26]}
    - {path: M16 46 Q6 50 8 66, fill: white, thick: 2}
    - {ellipse: [8, 69, 3, 5.4], fill: black}
    - {path: M37 77 v5 M43 77 v5, fill: pink, thick: 2.4}
    - {ellipse: [40, 73, 8, 6], fill: pink, join: true}
    - {path: M14 50 Q14 38 26 38 H66 Q76 50 73 68 V91 H64 V72 H60 V89 H52 V71 H31 V89 H24 V74 L22 91 H14 Z, fill: white}
    - {path: M20 34 Q16 56 29 54 Q42 54 39 34 Z M38 72 Q34 58 46 58 Q56 58 52 72 Z M10 85 H76 V94 H10 Z, fill: black, stroke: none, inside: true}
    - {path: M61 69 Q61 56 67 56 Q73 56 74 69 Z, fill: yellow}
    - {use: cow, at: [69, 34, 56], rotate: 8}
    - {path: M71 53 Q80 58 87 55, stroke: green-deep}
    - {star: [89, 55, 6.4, 3.8], points: 8, fill: white, width: 1.4}
    - {circle: [89, 55, 2.2], fill: yellow, width: 1.4}
    - {use: tuft, at: [86, 88, 15]}
  card-strawberry:
    - {use: on-a-table, fill: yellow-pale}
    - {ellipse: [50, 84, 36, 9], fill: blue-pale}
    - {use: strawberry, at: [48, 53, 76], rotate: -35}
    - {use: ladybird, at: [88, 70, 14]}
  card-bird:
    - {rect: [0, 0, 100, 100], fill: yellow-pale, stroke: none}
    - {use: sun, at: [16, 16, 22]}
    - {path: M-2 88 Q50 80 102 88, fill: brown, thick: 6}
    - {use: leaf, at: [88, 76, 20]}
    - {use: jungle-flower, at: [12, 82, 16], fill: pink}
    - {use: bird, at: [50, 51, 76]}
  card-balloon:
    - {rect: [0, 0, 100, 100], fill: blue-pale, stroke: none}
    - {use: cloud, at: [85, 22, 24]}
    - {path: M-2 88 Q20 78 46 92 T102 90 V102 H-2 Z, fill: green}
    - {use: house, at: [16, 80, 20]}
    - {path: M49 60 Q52 66 59 69, width: 1.8}
    - {polygon: [47, 54, 54, 61, 44, 63], fill: red}
    - {path: M38 5 C54 2 67 13 68 27 C69 43 57 56 48 57 C38 58 18 48 15 32 C13 19 22 8 38 5 Z, fill: red}
    - {path: M10 30 L22 39 L28 28 L40 36 L46 24 L58 31 L64 20 L72 24 V35 L65 31 L59 42 L47 35 L41 47 L29 39 L23 50 L10 41 Z, fill: yellow, stroke: none, inside: true}
    - {path: M23 26 Q24 16 34 12, stroke: paper, width: 4}
    - {path: M70 84 L62 91 M77 85 L80 93 M69 77 Q61 76 59 69 M80 77 L89 80, fill: brown, thick: 5}
    - {ellipse: [74, 80, 8.6, 9], fill: brown, join: true}
    - {ellipse: [74, 82, 4.6, 5], fill: brown-pale, stroke: none}
    - {circle: [69, 54, 4], fill: brown, repeat: 2, step: [17, 3]}
    - {ellipse: [76, 63, 11, 10], fill: brown}
    - {ellipse: [75, 67, 5.4, 4], fill: brown-pale, stroke: none}
    - {path: M72 60.6 h0.1 M80.4 62 h0.1 M75.4 65.4 h0.1, width: 3}
    - {path: M72.6 67.6 q2 2.4 5 0.8, width: 1.2}
  card-rabbit:
    - {use: on-a-hill, fill: pink-pale}
    - {ellipse: [54, 94, 34, 7], fill: brown}
    - {path: M42 84 l-5 -7 M42 84 v-9 M42 84 l5 -7, stroke: green-deep, width: 3, repeat: 2, step: [22, 2]}
    - {path: M37 90 q0 -6 5 -6 q5 0 5 6 Z, fill: orange, width: 1.8, repeat: 2, step: [22, 2]}
    - {circle: [17, 46, 7.5], fill: white}
    - {path: M70 30 C58 22 56 8 62 5 C72 6 76 20 76 30 Z, fill: white}
    - {path: M30 62 L20 70 L9 76 M62 58 L76 65 L85 63, fill: white, thick: 7.5}
    - {ellipse: [44, 53, 26, 16], fill: white, rotate: -10, join: true}
    - {path: M58 38 C58 22 80 22 88 36 C96 48 80 55 70 53 Q58 50 58 38 Z, fill: white, join: true}
    - {path: M68 32 C52 32 38 22 38 13 C50 8 66 20 70 28, fill: white}
    - {path: M63 27 Q50 25 44 16 Q56 16 63 27 Z, fill: pink, stroke: none}
    - {path: M30 50 Q44 48 41 61 M80 47 Q84 50 88 46}
    - {ellipse: [77, 37, 2.8, 3.4], fill: ink, stroke: none}
    - {circle: [72, 45, 3.4], fill: pink, stroke: none}
    - {circle: [90, 41, 2.4], fill: pink, width: 1.6}
  card-ladybird:
    - {rect: [0, 0, 100, 100], fill: yellow-pale, stroke: none}
    - {path: M4 96 C-10 30 30 0 97 3 C104 70 64 108 4 96 Z, fill: green}
    - {path: M4 96 L97 3 M22 78 L14 46 M22 78 L54 88 M78 22 L52 12 M78 22 L88 48, stroke: green-deep}
    - {use: ladybird, at: [50, 51, 68], rotate: 20}
  card-cherry:
    - {rect: [0, 0, 100, 100], fill: blue-pale, stroke: none}
    - {path: M-2 92 Q30 82 60 92 T102 88 V102 H-2 Z, fill: green}
    - {path: M28 52 Q34 26 52 14 Q70 26 73 48, fill: green-deep, thick: 2}
    - {path: M-2 8 Q50 20 102 8, fill: brown, thick: 6}
    - {path: M54 16 Q80 12 92 34 Q66 38 54 16 Z M54 16 L80 29, fill: green}
    - {path: M73 46 C96 36 102 80 74 83 C44 84 48 38 73 46 Z, fill: red}
    - {path: M28 50 C54 42 58 88 28 88 C-2 86 4 40 28 50 Z, fill: red}
    - {path: M13 62 Q14 56 19 55 M82 50 Q87 52 88 57, stroke: paper, width: 3}
    - {ellipse: [25, 66, 2.6, 3.4], fill: ink, stroke: none, repeat: 2, step: [14, -1]}
    - {path: M26 73 Q33 74 39 72 Q38 81 32 81 Q27 80 26 73 Z, fill: white, width: 1.8}
    - {path: M61 62 q3 -4 6 0 M75 62 q3 -4 6 0 M65 69 q6 7 12 0}
    - {circle: [19, 73, 3.2], fill: pink, stroke: none, repeat: 2, step: [65, -5]}
    - {use: jungle-flower, at: [18, 16, 24], fill: white}
  # The Christmas deck.
  card-christmas-cat:
    - {use: in-a-room, fill: green-pale}
    - {use: pouncing}
    - {use: christmas-cat, at: [37, 45, 66], rotate: -10}
    - {use: bauble, at: [15, 84, 23], rotate: -30}
    - {ellipse: [19, 74.6, 6, 4.6], fill: white}
  card-santa:
    - {use: under-the-stars, fill: blue-deep}
    - {path: M-2 84 Q50 74 102 84 V102 H-2 Z, fill: white}
    - {rect: [78, 66, 16, 24], fill: red}
    - {rect: [75, 61, 22, 7], round: 3, fill: white}
    - {use: santa, at: [46, 51, 82]}
  card-christmas-boat:
    - {use: under-the-stars, fill: purple}
    - {rect: [-2, 76, 104, 26], fill: blue}
    - {use: christmas-boat, at: [50, 50, 80]}
  card-snowman:
    - {use: in-the-snow, fill: blue}
    - {use: fir-snowy, at: [12, 62, 30]}
    - {use: snowman, at: [52, 51, 84]}
    - {use: robin, at: [86, 82, 18]}
  card-bell:
    - {use: in-the-boughs, fill: red}
    - {use: bell, at: [50, 53, 74], rotate: 10}
  card-reindeer:
    - {use: in-the-snow, fill: blue-pale}
    - {use: reindeer-trotting, at: [48, 50, 90]}
  card-fir:
    - {use: in-a-room, fill: red-pale}
    - {use: fir, at: [50, 48, 86]}
    - {use: gift, at: [17, 83, 22]}
    - {use: teddy, at: [84, 82, 24]}
  card-gift:
    - {use: in-a-room, fill: yellow-pale}
    - {use: fir, at: [12, 56, 44]}
    - {use: gift, at: [54, 56, 72]}
  card-penguin:
    - {use: on-the-water, fill: purple-pale}
    - {path: M10 80 L24 72 H78 L92 82 L80 93 H22 Z, fill: white}
    - {use: penguin, at: [50, 48, 80]}
    - {use: snowflake, at: [14, 16, 18]}
    - {use: snowflake, at: [87, 30, 14]}
  card-gingerbread:
    - {use: on-a-table, fill: green}
    - {use: gingerbread, at: [50, 50, 82]}
  card-shooting-star:
    - {use: under-the-stars, fill: blue-deep}
    - {path: M-2 88 Q40 78 102 90 V102 H-2 Z, fill: white}
    - {use: winter-house, at: [82, 82, 22]}
    - {use: shooting-star, at: [48, 45, 76]}
  card-stocking:
    - {rect: [0, 0, 100, 100], fill: orange-pale, stroke: none}
    - {path: M0 32 H100 M0 50 H100 M0 68 H100 M0 86 H100 M14 14 v18 M86 14 v18 M24 32 v18 M76 32 v18 M12 50 v18 M88 50 v18 M22 68 v18 M80 68 v18, stroke: orange}
    - {rect: [-2, 4, 104, 10], fill: brown}
    - {use: stocking, at: [50, 52, 80]}
    - {use: holly, at: [14, 12, 22]}
  card-angel:
    - {use: under-the-stars, fill: purple}
    - {use: cloud, at: [26, 88, 44]}
    - {use: cloud, at: [74, 88, 44]}
    - {use: angel, at: [50, 48, 80]}
  card-mitten:
    - {use: in-the-snow, fill: red-pale}
    - {path: M-2 10 Q50 24 102 10}
    - {use: mitten, at: [50, 52, 76]}
    - {use: robin, at: [86, 82, 18]}
  card-wreath:
    - {rect: [0, 0, 100, 100], fill: red, stroke: none}
    - {path: M20 0 V100 M40 0 V100 M60 0 V100 M80 0 V100, stroke: red-deep}
    - {use: wreath, at: [50, 48, 80]}
    - {circle: [90, 86, 5], fill: yellow}
  card-candle:
    - {use: under-the-stars, fill: green-deep}
    - {circle: [50, 26, 23], fill: yellow-pale, stroke: none}
    - {rect: [-2, 82, 104, 20], fill: brown}
    - {use: candle, at: [50, 50, 80]}
    - {use: holly, at: [15, 84, 22]}
  card-elf:
    - {use: in-a-room, fill: blue-pale}
    - {use: elf-standing, at: [50, 49, 90], fill: green}
    - {use: gift, at: [14, 83, 20]}
    - {use: drum, at: [87, 84, 20]}
  card-sleigh:
    - {use: in-the-snow, fill: blue-deep}
    - {use: fir-snowy, at: [87, 54, 30]}
    - {use: sleigh, at: [48, 56, 78]}
  card-bauble:
    - {use: in-the-boughs, fill: yellow-pale}
    - {use: bauble, at: [50, 53, 78]}
  card-teddy:
    - {use: in-a-room, fill: purple-pale}
    - {ellipse: [50, 88, 40, 8], fill: red}
    - {use: teddy, at: [50, 52, 78]}
  card-snowflake:
    - {use: under-the-stars, fill: blue}
    - {use: snowflake, at: [50, 50, 82]}
  card-drum:
    - {use: in-a-room, fill: green-pale}
    - {use: drum, at: [50, 54, 76]}
    - {use: holly, at: [87, 87, 18]}
  card-candy-cane:
    - {use: in-the-boughs, fill: green-pale}
    - {use: candy-cane, at: [50, 54, 78]}
  card-robin:
    - {use: in-the-snow, fill: blue-pale}
    - {use: robin, at: [50, 52, 78]}
    - {use: holly, at: [14, 82, 22]}
  card-winter-house:
    - {use: in-the-snow, fill: purple}
    - {use: fir-snowy, at: [10, 66, 30]}
    - {use: fir-snowy, at: [91, 66, 26]}
    - {use: winter-house, at: [50, 52, 74]}
  card-cracker:
    - {use: on-a-table, fill: yellow-pale}
    - {use: cracker, at: [50, 48, 84]}
  card-holly:
    - {use: in-the-snow, fill: pink-pale}
    - {use: holly, at: [50, 50, 80]}
  card-skate:
    - {use: in-the-snow, fill: green-pale}
    - {ellipse: [50, 86, 46, 11], fill: blue-pale}
    - {use: skate, at: [50, 52, 76]}
  card-cocoa:
    - {use: on-a-table, fill: orange-pale}
    - {use: cocoa, at: [48, 49, 76]}
    - {use: gingerbread, at: [86, 82, 24]}
  card-yule-log:
    - {use: on-a-table, fill: red}
    - {use: yule-log, at: [50, 54, 82]}
  card-snow-globe:
    - {use: in-a-room, fill: yellow-pale}
    - {use: snow-globe, at: [50, 51, 80]}
