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
page:
  setup: [setup, +first-game, turn-order]
diagrams:
  miss: {rule: same-card, show: position, among: [4, 3], turns: [1 cat 4 boat]}
  pair: {rule: pair, show: position, among: [4, 3], turns: [1 cat 4 boat, 3 cat 1 cat]}
# A card shows the picture card-NAME, if there is one.
# The first few here are the places that several share, then a mouse's head and a flower's.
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
  peeping:
    - {circle: [22, 28, 20], fill: grey, mirror: true}
    - {circle: [22, 28, 11], fill: pink, stroke: none, mirror: true}
    - {path: M18 62 C18 22 82 22 82 62 Q78 84 50 90 Q22 84 18 62 Z, fill: grey-pale}
    - {ellipse: [37, 58, 4.6, 5.6], fill: ink, stroke: none, mirror: true}
    - {circle: [50, 73, 6], fill: pink-deep, stroke: none}
    - {path: M30 73 L8 72 M32 78 L14 86, width: 1.6, mirror: true}
  in-bloom:
    - {path: M50 50 C28 30 36 3 50 3 C64 3 72 30 50 50 Z, fill: pink, width: 3.2, repeat: 8}
    - {path: M50 30 V16, stroke: paper, width: 4, repeat: 8}
    - {circle: [50, 50, 24], fill: yellow, width: 3.2}
    - {ellipse: [41, 46, 3.2, 4.2], fill: ink, stroke: none, mirror: true}
    - {circle: [34, 55, 3.8], fill: orange, stroke: none, mirror: true}
    - {path: M42 55 Q50 58 58 55 Q57 66 50 66 Q43 66 42 55 Z, fill: red}
  card-cat:
    - {use: in-a-room, fill: blue-pale}
    - {use: pairs-kitten}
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
    - {rect: [0, 0, 100, 100], fill: yellow-pale, stroke: none}
    - {circle: [50, 56, 42], fill: orange-pale, stroke: none, texture: true}
    - {rect: [-2, 68, 104, 34], fill: blue-deep}
    - {use: pairs-sailing-boat}
    - {path: M-2 84 Q6 84 10 78 Q16 92 30 87 Q40 95 54 88 Q68 94 80 84 Q90 88 102 78 V102 H-2 Z, fill: blue}
    - {path: M8 91 q6 4 12 3 M76 94 q8 0 13 -3, stroke: paper}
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
    - {rect: [0, 0, 100, 100], fill: purple-pale, stroke: none}
    - {path: M0 80 V26 L10 14 L20 26 V36 H26 V8 H46 V30 H62 V18 H76 V30 L88 10 L100 26 V80 Z, fill: paper, stroke: none, texture: true}
    - {rect: [-2, 76, 104, 28], fill: grey}
    - {rect: [4, 93, 14, 2.6], fill: paper, stroke: none, repeat: 4, step: [26, 0]}
    - {rect: [27, 14, 28, 12], round: 3, fill: yellow, rotate: -4}
    - {path: M34 15 l1 10 M47 14 l1 10, stroke: brown, width: 3, inside: true}
    - {path: M8 76 Q5 58 14 52 C18 16 66 14 73 48 Q96 48 94 76 Z, fill: red}
    - {path: M0 70 H100 V80 H0 Z M12 76 C12 52 44 52 44 76 Z M57 76 C57 52 89 52 89 76 Z, fill: red-deep, stroke: none, inside: true}
    - {path: M22 50 Q24 34 36 31 V50 Z, fill: blue-pale}
    - {path: M42 30 Q61 29 66 50 H42 Z, fill: blue-pale}
    - {path: M45 52 L50 32 H55 L50 52 Z, fill: paper, stroke: none, inside: true}
    - {path: M44 56 h6 M79 54 q-4 -1 -7 -1, stroke: paper}
    - {ellipse: [89, 58, 4, 5], fill: yellow, width: 2}
    - {path: M5 75 H12 M89 75 H96, fill: white, thick: 3.4, width: 2}
    - {circle: [28, 77, 11.5], fill: black, repeat: 2, step: [45, 0]}
    - {circle: [28, 77, 5.6], fill: white, stroke: none, repeat: 2, step: [45, 0]}
    - {circle: [28, 77, 2], fill: red, stroke: none, repeat: 2, step: [45, 0]}
  card-butterfly:
    - {rect: [0, 0, 100, 100], fill: yellow, stroke: none}
    - {star: [50, 52, 66, 38], points: 12, fill: yellow-pale, stroke: none, texture: true}
    - {path: M48 56 C18 48 6 72 18 85 C30 97 48 84 48 56 Z, fill: pink, mirror: true}
    - {path: M42 64 C26 62 20 74 25 79 C32 85 41 76 42 64 Z, fill: paper, stroke: none, mirror: true}
    - {path: M48 50 C38 18 8 6 6 28 C4 54 22 66 48 58 Z, fill: purple, mirror: true}
    - {path: M42 52 C34 32 17 22 15 33 C14 48 26 56 42 52 Z, fill: purple-pale, stroke: none, mirror: true}
    - {circle: [24, 40, 5.4], fill: orange, width: 1.8, mirror: true}
    - {circle: [30, 74, 3], fill: purple, stroke: none, mirror: true}
    - {path: M46 28 Q44 12 36 11, mirror: true}
    - {circle: [35, 11, 3], fill: red, width: 1.8, mirror: true}
    - {path: M50 42 C62 46 57 78 50 84 C43 78 38 46 50 42 Z, fill: blue}
    - {path: M42 56 q8 4 16 0 M42 64 q8 4 16 0 M42 72 q8 4 16 0, width: 1.6, inside: true}
    - {circle: [50, 37, 12], fill: blue-pale}
    - {ellipse: [45.4, 35, 1.9, 2.5], fill: ink, stroke: none, mirror: true}
    - {path: M45 41 q5 5 10 0, width: 1.8}
  card-house:
    - {rect: [0, 0, 100, 100], fill: blue-pale, stroke: none}
    - {path: M-2 62 Q6 48 18 58 H82 Q92 44 102 58 V102 H-2 Z, fill: green}
    - {path: M76 11 q-2 -7 5 -6 q4 -4 8 0 q7 1 4 6 q-8 4 -17 0 Z, fill: paper, stroke: none}
    - {rect: [67, 15, 10, 20], fill: orange}
    - {path: M41 86 H59 Q60 94 70 102 H36 Q42 94 41 86 Z, fill: brown-pale}
    - {path: M18 46 H82 L80 87 H20 Z, fill: yellow-pale}
    - {rect: [16, 46, 68, 9], fill: yellow, stroke: none, inside: true}
    - {path: M27 22 Q46 25 68 22 Q76 42 92 50 Q50 54 8 50 Q22 42 27 22 Z, fill: red}
    - {path: M20 31 q5 6 10 0 q5 6 10 0 h20 q5 6 10 0 q5 6 10 0 M15 41 q5 6 10 0 q5 6 10 0 h30 q5 6 10 0 q5 6 10 0, stroke: red-deep, width: 2, inside: true}
    - {path: M38 51 V30 L50 17 L62 30 V51 Z, fill: yellow-pale}
    - {path: M35 32 L50 14 L65 32, fill: red-deep, thick: 3, width: 2}
    - {circle: [50, 37, 6.4], fill: blue, width: 2}
    - {rect: [24.5, 59, 12, 13], round: 2, fill: blue, width: 2, mirror: true}
    - {path: M50 31 v12 M44 37 h12 M30.5 60 v11 M25.5 65 h10, stroke: paper, width: 1.6, mirror: true}
    - {path: M42 87 V68 a8 8 0 0 1 16 0 V87 Z, fill: green-deep}
    - {circle: [54, 76, 1.7], fill: yellow, stroke: none}
    - {path: M8 91 Q2 80 12 79 Q16 70 24 77 Q34 75 33 84 Q38 91 30 91 Z, fill: green-deep, mirror: true}
    - {path: M13 85 h.1 M19 80 h.1 M26 85 h.1, stroke: pink, width: 5, mirror: true}
  card-banana:
    - {rect: [0, 0, 100, 100], fill: pink, stroke: none}
    - {rect: [0, 6, 100, 9], fill: pink-pale, stroke: none, texture: true, repeat: 5, step: [0, 20]}
    - {path: M69 22 L68 9 L78 7 L82 22 Z, fill: green}
    - {path: M69 20 C66 46 44 60 12 60 Q6 64 9 72 C30 98 82 90 90 48 Q93 30 82 19 Z, fill: yellow}
    - {path: M84 18 C96 60 52 94 6 68 V100 H100 V18 Z, fill: orange, stroke: none, inside: true}
    - {path: M4 56 H12 Q16 66 12 78 H4 Z, fill: brown-deep, stroke: none, inside: true}
    - {path: M73 30 Q72 37 68 42 M22 66 Q28 66 34 65, stroke: paper, width: 3}
    - {ellipse: [51, 62, 2.8, 3.6], fill: ink, stroke: none, rotate: -32, repeat: 2, step: [16, -11]}
    - {path: M57 67 Q64 66 69 59 Q73 68 67 72 Q61 74 57 67 Z, fill: red, width: 1.8}
    - {circle: [49, 71, 3.2], fill: pink, stroke: none, repeat: 2, step: [27, -18]}
  card-fish:
    - {rect: [0, 0, 100, 100], fill: blue-deep, stroke: none}
    - {path: M14 0 H32 L20 90 H0 Z M50 0 H62 L66 90 H42 Z, fill: blue, stroke: none, texture: true}
    - {path: M12 96 q-6 -8 0 -12 t0 -10 M88 96 q6 -8 0 -12 t2 -12, fill: green, thick: 4}
    - {path: M-2 92 Q30 84 60 92 T102 90 V102 H-2 Z, fill: yellow-pale}
    - {path: M32 50 Q22 28 6 30 Q6 44 12 50 Q5 58 7 70 Q24 70 32 52 Z M36 34 Q36 12 48 12 Q64 14 70 30 Z M44 70 Q42 84 50 85 Q60 82 62 72 Z, fill: yellow}
    - {path: M13 38 L24 47 M13 62 L24 54 M45 19 L48 28 M55 20 L56 26, stroke: orange, width: 2}
    - {path: M24 51 C38 14 86 20 92 50 C90 80 40 88 24 51 Z, fill: orange}
    - {path: M36 24 Q42 50 35 78 H42 Q50 50 44 24 Z M58 20 Q50 50 58 82 H66 Q58 50 66 20 Z, fill: white, width: 1.8, inside: true}
    - {path: M58 56 Q46 48 43 58 Q44 70 58 60 Z, fill: yellow, width: 2}
    - {circle: [75, 44, 7], fill: white, width: 2}
    - {circle: [76.6, 44, 3.8], fill: ink, stroke: none}
    - {circle: [75.4, 42.4, 1.3], fill: paper, stroke: none}
    - {path: M76 58 Q83 60 90 56 Q86 66 81 65 Q77 64 76 58 Z, fill: red-deep, width: 1.8}
    - {circle: [91, 27, 3], stroke: paper, width: 2}
    - {circle: [84, 13, 5], stroke: paper, width: 2}
  card-tree:
    - {rect: [0, 0, 100, 100], fill: pink-pale, stroke: none}
    - {path: M-2 86 Q50 72 102 86 V102 H-2 Z, fill: green-pale}
    - {path: M14 56 C0 48 6 30 18 30 C16 14 32 8 40 13 C48 2 66 4 70 15 C84 12 90 26 86 33 C100 40 96 58 84 58 C78 68 64 66 60 62 H38 C30 68 16 66 14 56 Z, fill: green}
    - {path: M0 44 Q12 56 24 46 Q34 54 44 42 Q56 50 66 42 Q80 52 96 36 V70 H0 Z, fill: green-deep, stroke: none, inside: true}
    - {path: M25 28 q2 -9 11 -7 M47 18 q7 -6 14 0 M71 26 q7 -1 8 6 M42 33 q4 4 8 0 q4 4 8 0, stroke: green-pale}
    - {path: M28 92 Q42 82 39 62 L26 49 L31 45 L44 54 L45 41 H52 L54 54 L68 45 L71 50 L60 62 Q56 82 70 92 Q58 94 53 90 Q48 97 43 90 Q38 94 28 92 Z, fill: brown}
    - {ellipse: [49, 70, 6.4, 8.4], fill: ink, stroke: none}
    - {circle: [46.2, 69, 2.9], fill: yellow, stroke: none, repeat: 2, step: [5.6, 0]}
    - {path: M46.6 69 h.1 M51.6 69 h.1, width: 2.4}
    - {polygon: [47.4, 72, 50.6, 72, 49, 75.4], fill: orange, stroke: none}
    - {path: M73 63 V79 M85 58 V79, width: 1.6}
    - {rect: [70, 78, 18, 4.4], round: 2, fill: red, width: 1.8}
    - {use: tuft, at: [16, 88, 14]}
  card-elephant:
    - {rect: [0, 0, 100, 100], fill: orange, stroke: none}
    - {circle: [18, 22, 13], fill: yellow, stroke: none}
    - {path: M-2 76 Q50 66 102 76 V102 H-2 Z, fill: yellow-pale}
    - {ellipse: [56, 91, 42, 7], fill: blue}
    - {use: elephant-spraying, at: [52, 51, 88]}
  card-ice-cream:
    - {rect: [0, 0, 100, 100], fill: green-pale, stroke: none}
    - {circle: [50, 50, 42], fill: paper, stroke: none, texture: true}
    - {path: M64 28 L80 9, fill: orange, thick: 5, width: 2}
    - {path: M30 54 H70 L53 93 Q50 97 47 93 Z, fill: orange}
    - {path: M30 58 L62 84 M44 56 L66 73 M36 76 L56 92 M70 58 L38 84 M56 56 L34 73 M64 76 L44 92, stroke: brown, width: 1.8, inside: true}
    - {path: M24 52 C18 28 54 26 54 50 Q56 60 46 59 Q40 63 35 59 Q20 63 24 52 Z, fill: brown}
    - {path: M48 52 C44 26 82 28 76 52 Q80 61 70 60 Q69 69 64 67 Q61 66 61 60 Q46 63 48 52 Z, fill: yellow-pale}
    - {path: M31 35 C27 8 73 8 69 35 Q74 44 63 43 Q58 48 52 44 Q50 53 45 51 Q42 50 42 44 Q26 46 31 35 Z, fill: pink}
    - {path: M37 29 q0 -6 5 -8 M29 50 v-3, stroke: paper, width: 3}
    - {path: M49 27 l3 2 M60 34 l3 -2 M41 37 l3 -1 M59 23 l1 3 M52 37 l2 1, stroke: red-deep, width: 2.4}
    - {circle: [50, 12, 5.6], fill: red}
    - {path: M10 14 l4 4 M88 36 l4 -3 M16 84 l5 -2 M8 60 l1 5, stroke: pink-deep, width: 3.6}
    - {path: M22 8 l4 -1 M82 86 l4 3 M91 64 l-1 5 M7 36 l3 -4, stroke: blue, width: 3.6}
  card-train:
    - {rect: [0, 0, 100, 100], fill: purple-pale, stroke: none}
    - {path: M0 66 Q20 54 46 68 Q78 52 100 62 V90 H0 Z, fill: green-pale, stroke: none}
    - {path: M30 14 Q24 14 25 9 Q26 5 31 6 Q35 2 39 7 Q44 8 42 12 Q40 16 36 14 Q33 17 30 14 Z, fill: white}
    - {rect: [-2, 82, 104, 22], fill: orange}
    - {path: M6 102 v-5 a9 8 0 0 1 18 0 v5 Z, fill: purple-pale, repeat: 4, step: [24, 0]}
    - {use: train, at: [50, 49, 76]}
  card-flower:
    - {rect: [0, 0, 100, 100], fill: green-deep, stroke: none}
    - {path: M50 66 Q54 84 48 102, fill: green, thick: 5}
    - {path: M48 96 Q16 100 7 72 Q40 68 48 96 Z, fill: green, mirror: true}
    - {path: M44 93 L20 79, stroke: green-deep, width: 2, mirror: true}
    - {use: in-bloom, at: [50, 42, 78], rotate: -10}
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
    - {ellipse: [34, 92, 29, 4.6], fill: blue}
    - {use: umbrella, at: [55, 46, 86], flip: true, rotate: 8}
    - {path: M30 62 H43 L42 89 H21 Q19 80 31 79 Z, fill: red-deep}
    - {path: M19 65 H32 L32 92 H10 Q8 83 20 82 Z, fill: red}
    - {path: M8 88.6 H34 V94 H8 Z M16 63 H34 V69.6 H16 Z, fill: yellow, width: 1.8, inside: true}
  card-carrot:
    - {rect: [0, 0, 100, 100], fill: yellow-pale, stroke: none}
    - {path: M-2 38 Q24 30 50 38 T102 36 V102 H-2 Z, fill: brown-deep}
    - {path: M8 52 h4 M82 86 h5 M14 68 h2 M88 52 h3 M62 92 h2, stroke: brown, width: 5}
    - {path: M56 30 Q38 24 38 17 Q30 6 42 8 Q46 1 51 9 Q60 12 56 30 Z M60 32 Q66 16 76 16 Q88 8 87 18 Q96 24 84 27 Q78 36 60 32 Z, fill: green-deep}
    - {path: M57 32 Q52 16 59 11 Q62 0 68 6 Q78 5 73 14 Q74 24 57 32 Z, fill: green}
    - {path: M35 36 C44 18 80 30 75 50 C70 68 42 90 28 95 Q24 96 24 91 C22 76 26 50 35 36 Z, fill: orange}
    - {path: M76 40 Q62 70 24 94 L40 100 L84 60 Z, fill: orange-deep, stroke: none, inside: true}
    - {path: M27 64 l8 3 M25 78 l7 3 M52 77 l-8 -4, width: 2}
    - {ellipse: [45, 43, 2.6, 3.4], fill: ink, stroke: none, repeat: 2, step: [15, 5]}
    - {path: M43 52 Q49 56 56 56 Q52 64 46 62 Q42 59 43 52 Z, fill: red-deep, width: 1.8}
    - {path: M68 80 q4 -8 9 -4 t9 -8, fill: pink, thick: 4, width: 2}
    - {path: M85.6 69 h.1, width: 2}
  card-duck:
    - {use: on-the-water, fill: pink-pale}
    - {use: reeds, at: [13, 34, 40]}
    - {path: M10 46 Q24 60 48 52 L54 44 H72 C92 60 86 86 52 86 C22 86 8 70 10 46 Z, fill: yellow}
    - {path: M56 14 Q50 8 53 5 Q59 7 61 11 Q62 5 67 6 L66 14 Z, fill: yellow, join: true}
    - {circle: [61, 31, 19], fill: yellow, join: true}
    - {path: M74 38 Q82 46 90 42 Q86 50 73 44 Z, fill: orange-deep, width: 2}
    - {path: M73 31 Q80 28 84 32 Q90 33 95 30 Q96 40 72 41 Q69 36 73 31 Z, fill: orange, width: 2.2}
    - {ellipse: [64, 27, 3.6, 4.6], fill: ink, stroke: none}
    - {circle: [63, 25.2, 1.4], fill: paper, stroke: none}
    - {circle: [58, 37, 4], fill: pink, stroke: none}
    - {path: M58 60 Q44 54 26 56 Q26 62 32 64 Q29 68 37 70 Q38 76 48 76 Q64 74 58 60 Z, fill: yellow-pale}
    - {path: M49 47 Q62 54 75 47, fill: red, thick: 3.6, width: 2}
    - {path: M-2 82 Q8 76 16 82 T34 83 T52 83 T70 83 T88 81 T106 80 V102 H-2 Z, fill: blue}
    - {path: M18 92 q8 3 16 1 M58 93 q12 1 22 -3, stroke: paper}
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
    - {use: mushroom, at: [80, 78, 30], rotate: 12}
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
    - {use: on-a-table, fill: green-pale}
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
    - {path: M17 47 Q6 48 7 64, fill: white, thick: 2}
    - {path: M7 61 Q13 68 7 75 Q1 68 7 61 Z, fill: black}
    - {path: M55 68 L54 88 H61 L64 68 Z M16 60 L12 76 L11 88 H17 L19 78 L26 68 Z, fill: grey-pale}
    - {rect: [8, 84, 56, 6], fill: black, stroke: none, inside: true}
    - {path: M32.8 78 l0.2 4.6 M37.4 76 l2 4, fill: pink, thick: 2.4, width: 2}
    - {ellipse: [31.6, 71.4, 9, 7.6], fill: pink, width: 2, join: true}
    - {path: M13 54 C13 40 24 37 34 39 Q48 42 60 36 C78 40 77 60 72 70 L72 92 H64 L62 73 Q46 77 31 67 Q29 73 25 78 L26 92 H18.6 L17 74 Q13 66 13 54 Z, fill: white}
    - {path: M19 34 Q14 52 24 53 Q29 59 34 52 Q42 48 37 34 Z M43 78 Q37 68 44 63 Q46 55 53 60 Q61 64 56 78 Z M10 87 H76 V94 H10 Z, fill: black, stroke: none, inside: true}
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
    - {rect: [0, 0, 100, 100], fill: green-pale, stroke: none}
    - {circle: [50, 48, 41], fill: yellow-pale, stroke: none, texture: true}
    - {path: M-2 92 Q50 80 102 88, fill: brown, thick: 6}
    - {path: M44 74 V85 m-4 1 l4 -2 l4 2 M56 74 V84 m-4 1 l4 -2 l4 2, width: 2.8}
    - {path: M32 56 L6 54 Q4 60 11 63 Q4 68 9 72 Q20 74 34 68 Z, fill: blue-deep}
    - {path: M72 28 L88 22 L78 34 L88 39 L72 41 Z, fill: orange, width: 2}
    - {path: M38 36 Q38 22 48 18 L43 10 Q52 9 55 14 L57 7 Q64 11 63 16 C80 22 76 38 75 44 C82 86 30 86 23 58 Q36 54 38 36 Z, fill: blue}
    - {path: M80 44 C48 40 44 62 42 82 H84 Z, fill: orange, stroke: none, inside: true}
    - {ellipse: [63, 34, 13, 11], fill: white, stroke: none, inside: true}
    - {path: M46 48 C40 34 26 26 12 26 Q11 34 18 37 Q12 42 21 47 Q18 53 28 55 C34 68 52 62 46 48 Z, fill: blue-deep}
    - {path: M22 37 L35 46 M26 47 L35 52, stroke: blue-pale, width: 2}
    - {ellipse: [63, 30, 3.2, 4], fill: ink, stroke: none}
    - {circle: [62, 28.6, 1.2], fill: paper, stroke: none}
    - {circle: [59, 38.6, 3], fill: pink, stroke: none}
    - {path: M88 60 V48 l6 3 M82 15 V5 l6 3, width: 2}
    - {ellipse: [85.6, 60, 3.2, 2.6], fill: ink, stroke: none, repeat: 2, step: [-6, -45]}
    - {use: jungle-flower, at: [84, 84, 22], fill: pink}
    - {use: jungle-flower, at: [17, 87, 17], fill: white}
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
    - {use: pairs-pouncing}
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
