extends: snakes
differs-covers: [setup, tokens, end]
age: 6
size: large
needs: [pencil]
emblem: ladder
rules: snakes-tokens
pieces:
  purse: {form: pawn, picture: sack, size: 13}
  pot-marker: {form: pawn, picture: pot, colour: grey, size: 13}
# The scene is drawn in millimetres.
pictures:
  sack:
    - {path: M38 30 L28 8 Q40 14 50 6 Q60 14 72 8 L62 30 C100 56 94 95 50 95 C6 95 0 56 38 30 Z, fill: side}
    - {rect: [33, 27, 34, 7], round: 3, fill: brown-pale}
    - {use: doubloon, at: [50, 65, 42]}
  pot:
    - {circle: [28, 30, 11], fill: yellow, repeat: 3, step: [22, 0]}
    - {circle: [39, 19, 11], fill: yellow, repeat: 2, step: [22, 0]}
    - {path: M20 40 C-2 62 10 94 32 94 H68 C90 94 102 62 80 40 Z, fill: orange}
    - {rect: [10, 32, 80, 12], round: 6, fill: gold}
    - {use: doubloon, at: [50, 69, 34]}
  trail-coin:
    - {circle: [50, 50, 48], fill: gold}
    - {circle: [50, 50, 39], fill: yellow-pale, stroke: gold-deep, texture: true}
  treasure-trail:
    - {rect: [-2, -2, 194, 256], fill: blue-pale, stroke: none}
    - {path: M-2 40 Q14 22 34 36 Q60 22 95 34 Q130 22 156 36 Q176 22 192 40 V254 H-2 Z, fill: green}
    - {path: M-2 56 Q95 46 192 56 V254 H-2 Z, fill: green-pale}
    - {path: M17 69.4 H176 C188 69.4 188 88.2 176 88.2 H17, fill: orange, thick: 4, repeat: 5, step: [0, 37.6]}
    - {path: M17 88.2 H14 C2 88.2 2 107 14 107 H17, fill: orange, thick: 4, repeat: 4, step: [0, 37.6]}
    - {use: jungle-temple, at: [24, 37, 38]}
    - {path: M178 56 Q183 40 176 26, fill: brown, thick: 3}
    - {use: palm-crown, at: [174, 26, 26]}
    - {use: pot, at: [95, 33, 29]}
    - {use: monkey-waving, at: [62, 34, 25]}
    - {use: tiger-standing, at: [128, 34, 25]}
    - {use: toucan-standing, at: [156, 45, 22], flip: true}
extras:
  trail:
    mat:
      size: [190, 252]
      scene: treasure-trail
      title: [95, 10, 140, 12]
      parts:
        - {at: [62, 47.5, 66, 10], panel: box, hue: yellow, text: "{trail-name}"}
        - {at: [8, 60, 174, 188], squares: 0..99, columns: 10, winding: true, tile: trail-coin}
options:
  tokens: {sets: rules.tokens.each, list: true}
