chapter: dice
players: {min: 2, max: 6, more: true, solo: true}
age: 6
minutes: 20
theme: garden
emblem: pot
rules: cover-up
pieces: {die: die, token: {form: token, picture: lid, colour: grey, size: 21}}
needs: [pencil]
page:
  setup: [+rounds setup]
  steps: [throw, cover, turn-order, scoring]
  verdicts: [open]
diagrams:
  example:
    rule: scoring
    show: turns
    picks: covers
    turns: ["2+5 @2 @5", "3+4 @7", "6+2 @6", "5+6 = 25"]
options:
  rounds: {sets: rules.rounds, min: 1, max: 1000}
# The scene is drawn in millimetres.
pictures:
  pot:
    - {path: M16 52 H4 V66 H16, mirror: true, width: 6}
    - {path: M12 42 V78 Q12 96 32 96 H68 Q88 96 88 78 V42 Z, fill: side}
    - {path: M6 64 Q20 86 50 86 Q80 86 94 64 V69 Q80 90 50 90 Q20 90 6 69 Z, fill: side-pale, stroke: none, inside: true}
    - {ellipse: [50, 42, 40, 36], fill: side-deep}
    - {ellipse: [50, 42, 35, 31], fill: yellow-pale}
    - {circle: [25, 46, 3.4], fill: orange}
    - {circle: [74, 36, 3], fill: green}
    - {circle: [72, 52, 2.4], fill: paper}
  lid:
    - {circle: [50, 50, 46], fill: red}
    - {circle: [50, 50, 36], fill: red}
    - {path: M24 44 Q27 27 44 24, stroke: paper, width: 5}
    - {circle: [50, 50, 12], fill: black}
  steam:
    - {path: M30 90 Q14 70 30 52 Q44 34 30 14 M66 86 Q52 68 66 52 Q80 36 68 20, stroke: grey, width: 6}
  kitchen:
    - {rect: [-2, -2, 196, 176], fill: blue-pale, stroke: none}
    - {path: M12 0 V80 M26 0 V80 M40 0 V80 M54 0 V80 M68 0 V80 M82 0 V80 M96 0 V80 M110 0 V80 M124 0 V80 M138 0 V80 M152 0 V80 M166 0 V80 M180 0 V80 M0 10 H192 M0 24 H192 M0 38 H192 M0 52 H192 M0 66 H192, stroke: paper}
    - {path: M156 24 H188, fill: brown, thick: 1.6}
    - {path: M162 25 V42 M173 25 V38 M183.6 25 V33, fill: grey, thick: 1.4}
    - {path: M157 42 h10 q0 6 -5 6 q-5 0 -5 -6 Z, fill: grey}
    - {circle: [173, 45, 6], fill: black}
    - {use: carrot, at: [183.6, 37, 12], rotate: -45}
    - {use: pal-waving, at: [26, 62, 60], fill: white}
    - {use: pig, at: [26, 48, 33]}
    - {path: M18 39.5 V32 C8 29 12 19 20 23 C22 16 30 16 32 23 C40 19 44 29 34 32 V39.5 Q26 42 18 39.5 Z, fill: white} # the cook
    - {path: M20 62 L26 68 L32 62 Z, fill: red}
    - {use: lid, at: [48, 47, 15]}
    - {use: cat, at: [170, 68, 21]}
    - {path: M8 76 H184 L190 142 H2 Z, fill: grey-pale} # the stove
    - {rect: [2, 142, 188, 30], fill: red}
    - {rect: [36, 148, 120, 13], fill: paper, round: 3}
    - {circle: [11, 154, 5], fill: white}
    - {path: M11 154 l2 -4, width: 6}
    - {circle: [25, 154, 5], fill: white}
    - {path: M25 154 l2 -4, width: 6}
    - {circle: [167, 154, 5], fill: white}
    - {path: M167 154 l2 -4, width: 6}
    - {circle: [181, 154, 5], fill: white}
    - {path: M181 154 l2 -4, width: 6}
    - {ellipse: [160, 76, 4, 2.6], fill: white}
    - {ellipse: [180, 76, 4, 2.6], fill: white}
    - {ellipse: [56, 96, 18.4, 5.2], fill: black}
    - {path: M41.6 98 q-3 -3 -1 -7 q4 2 4 7 Z M70.4 98 q3 -3 1 -7 q-4 2 -4 7 Z, fill: orange}
    - {use: pot, at: [56, 80, 40], fill: orange}
    - {use: steam, at: [64, 50, 17]}
    - {ellipse: [96, 96, 18.4, 5.2], fill: black}
    - {path: M81.6 98 q-3 -3 -1 -7 q4 2 4 7 Z M110.4 98 q3 -3 1 -7 q-4 2 -4 7 Z, fill: orange}
    - {use: pot, at: [96, 80, 40], fill: red}
    - {use: steam, at: [96, 50, 17]}
    - {ellipse: [136, 96, 18.4, 5.2], fill: black}
    - {path: M121.6 98 q-3 -3 -1 -7 q4 2 4 7 Z M150.4 98 q3 -3 1 -7 q-4 2 -4 7 Z, fill: orange}
    - {use: pot, at: [136, 80, 40], fill: purple}
    - {use: steam, at: [136, 50, 17]}
    - {ellipse: [20, 133, 13.8, 3.9], fill: black}
    - {path: M9.2 134.5 q-3 -3 -1 -7 q4 2 4 7 Z M30.8 134.5 q3 -3 1 -7 q-4 2 -4 7 Z, fill: orange}
    - {use: pot, at: [20, 121, 30], fill: blue}
    - {ellipse: [50.4, 133, 13.8, 3.9], fill: black}
    - {path: M39.6 134.5 q-3 -3 -1 -7 q4 2 4 7 Z M61.2 134.5 q3 -3 1 -7 q-4 2 -4 7 Z, fill: orange}
    - {use: pot, at: [50.4, 121, 30], fill: green}
    - {ellipse: [80.8, 133, 13.8, 3.9], fill: black}
    - {path: M70 134.5 q-3 -3 -1 -7 q4 2 4 7 Z M91.6 134.5 q3 -3 1 -7 q-4 2 -4 7 Z, fill: orange}
    - {use: pot, at: [80.8, 121, 30], fill: yellow}
    - {ellipse: [111.2, 133, 13.8, 3.9], fill: black}
    - {path: M100.4 134.5 q-3 -3 -1 -7 q4 2 4 7 Z M122 134.5 q3 -3 1 -7 q-4 2 -4 7 Z, fill: orange}
    - {use: pot, at: [111.2, 121, 30], fill: pink}
    - {ellipse: [141.6, 133, 13.8, 3.9], fill: black}
    - {path: M130.8 134.5 q-3 -3 -1 -7 q4 2 4 7 Z M152.4 134.5 q3 -3 1 -7 q-4 2 -4 7 Z, fill: orange}
    - {use: pot, at: [141.6, 121, 30], fill: blue}
    - {ellipse: [172, 133, 13.8, 3.9], fill: black}
    - {path: M161.2 134.5 q-3 -3 -1 -7 q4 2 4 7 Z M182.8 134.5 q3 -3 1 -7 q-4 2 -4 7 Z, fill: orange}
    - {use: pot, at: [172, 121, 30], fill: green}
  menu:
    - {rect: [-2, -2, 196, 100], fill: white, stroke: none}
    - {path: M2 0 h7 V96 h-7 Z M16 0 h7 V96 h-7 Z M30 0 h7 V96 h-7 Z M44 0 h7 V96 h-7 Z M58 0 h7 V96 h-7 Z M72 0 h7 V96 h-7 Z M86 0 h7 V96 h-7 Z M100 0 h7 V96 h-7 Z M114 0 h7 V96 h-7 Z M128 0 h7 V96 h-7 Z M142 0 h7 V96 h-7 Z M156 0 h7 V96 h-7 Z M170 0 h7 V96 h-7 Z M184 0 h7 V96 h-7 Z M0 3 H192 v7 H0 Z M0 17 H192 v7 H0 Z M0 31 H192 v7 H0 Z M0 45 H192 v7 H0 Z M0 59 H192 v7 H0 Z M0 73 H192 v7 H0 Z M0 87 H192 v7 H0 Z, fill: red-pale, stroke: none}
    - {rect: [18, 16.5, 156, 76], fill: paper, round: 3}
    - {path: M10 46 V82 M182 46 V82, fill: grey-pale, thick: 2.6} # a fork and a spoon
    - {path: M6.5 28 V40 Q10 48 13.5 40 V28 M10 28 V46, fill: grey-pale, thick: 1.4, join: true}
    - {ellipse: [182, 37, 5.5, 9], fill: grey-pale, join: true}
extras:
  numbers:
    mat:
      size: [192, 167]
      scene: kitchen
      title: [100, 12, 110, 15]
      parts:
        - {at: [0, 0, 28, 28], squares: 7..9, tile: none, way: [[56, 77], [136, 77]]}
        - {at: [0, 0, 23, 23], squares: 1..6, tile: none, way: [[20, 118.7], [172, 118.7]]}
        - {at: [39, 150.5, 8, 8], dice: 1, hue: white}
        - {at: [49, 151.5, 105, 6], text: "{one-die}"}
  scores:
    sheet:
      scene: {picture: menu, size: [192, 96], title: [96, 9, 100, 12], table: [20, 18, 152, 73]}
      rows: {repeat: "{rounds}"}
