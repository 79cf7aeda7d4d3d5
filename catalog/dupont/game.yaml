chapter: dice
players: {min: 2, max: 6, more: true, solo: true}
age: 5
minutes: 10
theme: garden
emblem: couple
rules: dupont
pieces: {die: die}
needs: [pencil]
page:
  steps: [throw, scoring, +last-die]
  special: [children]
  goes-with: {last-die: scoring}
diagrams:
  example:
    rule: last-die
    show: turns
    turns: ["1+5+5 = 0", "2+3+4 = 0", "2+4 = 4", "1+2+6 = 6"]
# The scenes are drawn in millimetres.
pictures:
  face:
    - {circle: [50, 50, 44], fill: orange-pale, width: 4.4}
    - {circle: [34, 50, 4.6], fill: ink, stroke: none, mirror: true}
    - {circle: [24, 66, 7], fill: pink-pale, stroke: none, mirror: true}
    - {path: M38 69 Q50 81 62 69, width: 4}
  arms:
    - {path: M42 44 L31 64, fill: side, thick: 6, mirror: true, width: 1.6}
    - {circle: [30, 66, 3.8], fill: orange-pale, mirror: true, width: 1.6}
  legs:
    - {path: M44 70 V93, fill: side, thick: 6, mirror: true, width: 1.6}
    - {path: M48 98 V93 Q36 90 36 98 Z, fill: black, mirror: true, width: 1.6}
  father:
    - {use: legs, at: [50, 50, 100], fill: grey}
    - {use: arms, at: [50, 50, 100], fill: blue}
    - {path: M37 72 V48 Q37 39 50 39 Q63 39 63 48 V72 Z, fill: blue, width: 1.6}
    - {polygon: [44, 40, 56, 40, 50, 58], fill: white, width: 1.6}
    - {polygon: [50, 43, 53, 56, 50, 61, 47, 56], fill: red, width: 1.6}
    - {use: face, at: [50, 26, 36]}
    - {path: M50 31 Q44 27 38 32 Q44 36 50 32 Z, fill: brown-deep, mirror: true, width: 0.8}
    - {path: M36 16 Q36 1 50 1 Q64 1 64 16 Z, fill: black, width: 1.6}
    - {rect: [29, 14, 42, 4], fill: black, round: 2, width: 1.6}
  mother:
    - {path: M30 42 Q26 8 50 8 Q74 8 70 42 Z, fill: orange, width: 1.6}
    - {use: legs, at: [50, 50, 100], fill: orange-pale}
    - {use: arms, at: [50, 50, 100], fill: red}
    - {path: M31 80 L41 43 Q50 36 59 43 L69 80 Z, fill: red, width: 1.6}
    - {rect: [30, 56, 40, 4], fill: white, inside: true, width: 1.6}
    - {path: M43 43 Q50 53 57 43, stroke: paper, width: 2}
    - {use: face, at: [50, 26, 36]}
    - {path: M34 25 Q32 8 50 8 Q68 8 66 25 Q56 22 52 15 Q46 23 34 25 Z, fill: orange, width: 1.6}
    - {star: [63, 12, 7, 4], fill: yellow, points: 6, width: 1.6}
  child-1:
    - {use: legs, at: [50, 50, 100], fill: blue}
    - {use: arms, at: [50, 50, 100], fill: white}
    - {path: M37 72 V48 Q37 39 50 39 Q63 39 63 48 V72 Z, fill: white, width: 1.6}
    - {path: M30 50 H70 M30 58 H70 M30 66 H70, stroke: red, width: 3.4, inside: true}
    - {use: face, at: [50, 26, 36]}
    - {path: M34 19 Q35 6 50 6 Q65 6 66 16 L77 19 Z, fill: green, width: 1.6}
    - {use: ball, at: [72, 87, 22]}
  child-2:
    - {path: M36 24 Q24 30 28 46, fill: yellow, thick: 6, mirror: true, width: 1.6}
    - {use: legs, at: [50, 50, 100], fill: white}
    - {use: arms, at: [50, 50, 100], fill: green}
    - {path: M31 80 L41 43 Q50 36 59 43 L69 80 Z, fill: green, width: 1.6}
    - {use: heart, at: [50, 60, 14]}
    - {use: face, at: [50, 26, 36]}
    - {path: M34 25 Q32 8 50 8 Q68 8 66 25 Q56 22 52 15 Q46 23 34 25 Z, fill: yellow, width: 1.6}
  child-3:
    - {use: legs, at: [50, 50, 100], fill: brown}
    - {use: arms, at: [50, 50, 100], fill: orange}
    - {path: M37 72 V48 Q37 39 50 39 Q63 39 63 48 V72 Z, fill: orange, width: 1.6}
    - {use: face, at: [50, 26, 36]}
    - {polygon: [34, 22, 31, 10, 39, 12, 41, 3, 48, 9, 54, 2, 58, 10, 67, 7, 66, 22, 58, 16, 42, 16], fill: brown, width: 1.6}
    - {circle: [44, 26, 5], mirror: true, width: 1.2}
    - {use: dinghy, at: [79, 87, 28]}
  child-4:
    - {circle: [33, 11, 7], fill: black, mirror: true, width: 1.6}
    - {use: legs, at: [50, 50, 100], fill: pink}
    - {use: arms, at: [50, 50, 100], fill: purple}
    - {path: M31 80 L41 43 Q50 36 59 43 L69 80 Z, fill: purple, width: 1.6}
    - {use: face, at: [50, 26, 36]}
    - {path: M34 25 Q32 8 50 8 Q68 8 66 25 Q56 22 52 15 Q46 23 34 25 Z, fill: black, width: 1.6}
    - {use: ice-cream, at: [72, 56, 26]}
  child-5:
    - {use: legs, at: [50, 50, 100], fill: green}
    - {use: arms, at: [50, 50, 100], fill: yellow}
    - {path: M37 72 V48 Q37 39 50 39 Q63 39 63 48 V72 Z, fill: yellow, width: 1.6}
    - {path: M42 52 H58 V64 H63 V73 H37 V64 H42 Z, fill: green, width: 1.6}
    - {use: face, at: [50, 26, 36]}
    - {circle: [37, 15, 5], fill: orange, width: 1.6}
    - {circle: [45, 10, 6], fill: orange, join: true, width: 1.6}
    - {circle: [55, 10, 6], fill: orange, join: true, width: 1.6}
    - {circle: [63, 15, 5], fill: orange, join: true, width: 1.6}
    - {use: duck, at: [74, 88, 22]}
  child-6:
    - {path: M74 62 L85 43 H93, fill: grey, thick: 3, width: 1.6}
    - {path: M36 78 V90 M64 78 V90, width: 1.6}
    - {path: M22 58 V56 Q22 30 44 30 L46 58 Z, fill: pink, width: 1.6}
    - {use: face, at: [55, 46, 30]}
    - {path: M55 33 Q50 27 57 25, width: 1.6}
    - {path: M22 56 H78 Q78 82 50 82 Q22 82 22 56 Z, fill: blue, width: 1.6}
    - {star: [50, 69, 7, 3.4], fill: white, width: 1.6}
    - {circle: [35, 89, 8.5], fill: yellow, mirror: true, width: 1.6}
    - {circle: [35, 89, 1.6], fill: ink, stroke: none, mirror: true}
  couple:
    - {use: mother, at: [72, 52, 92]}
    - {use: father, at: [28, 52, 92]}
    - {use: child-2, at: [50, 70, 56]}
  bluebird-flying:
    - {path: M28 56 L4 50 L10 61 L5 72 L30 68 Z, fill: blue-deep}
    - {polygon: [84, 42, 98, 50, 84, 56], fill: orange}
    - {path: M20 60 Q44 54 58 44 C68 28 90 36 87 54 Q82 78 52 78 Q30 76 20 60 Z, fill: blue}
    - {ellipse: [72, 76, 24, 15], fill: yellow, stroke: none, inside: true}
    - {path: M58 58 Q58 26 24 14 Q21 24 28 29 Q21 34 30 41 Q27 54 42 62, fill: blue-pale}
    - {circle: [75, 47, 3.6], fill: ink, stroke: none}
  at-home:
    - {rect: [-2, -2, 196, 90], fill: blue-pale, stroke: none}
    - {use: sun, at: [180, 13, 18]}
    - {use: cloud, at: [150, 27, 14]}
    - {path: M60 54 Q100 34 140 48 T194 44 V70 H60 Z, fill: green-pale}
    - {use: bluebird-flying, at: [104, 28, 12]}
    - {rect: [54, 6, 6, 14], fill: brown}
    - {rect: [8, 24, 62, 44], fill: yellow-pale}
    - {path: M4 25 L18 8 H60 L74 25 Z, fill: red}
    - {rect: [35, 28, 8, 8], fill: blue-pale}
    - {path: M39 28 v8 M35 32 h8}
    - {rect: [35, 12, 8, 8], fill: blue-pale}
    - {path: M39 12 v8 M35 16 h8}
    - {path: M34.5 66 V52 Q39 45 43.5 52 V66 Z, fill: green}
    - {rect: [-2, 66, 196, 22], fill: green-pale}
  by-the-sea:
    - {rect: [-2, -2, 196, 90], fill: yellow-pale, stroke: none}
    - {use: sun, at: [181, 13, 17]}
    - {rect: [-2, 40, 196, 30], fill: blue-pale}
    - {use: dinghy, at: [170, 35.5, 16]}
    - {use: goose-flying, at: [100, 27, 14]}
    - {path: M31 66 L34 18 H44 L47 66 Z, fill: white} # a lighthouse
    - {path: M28 23 h22 v7 H28 Z M28 37 h22 v7 H28 Z M28 51 h22 v7 H28 Z, fill: red, inside: true}
    - {path: M34 13 L4 6 V22 Z M44 13 L66 7 V21 Z, fill: yellow, stroke: none}
    - {rect: [35, 10, 8, 8], fill: yellow}
    - {path: M32 10 L39 4 L46 10 Z M31 18 H47 V20 H31 Z, fill: red}
    - {rect: [-2, 66, 196, 22], fill: yellow}
  at-the-farm:
    - {rect: [-2, -2, 196, 90], fill: blue-pale, stroke: none}
    - {use: cloud, at: [180, 12, 18]}
    - {path: M-2 46 Q60 34 110 31 T194 30 V70 H-2 Z, fill: yellow-pale}
    - {use: tractor-red, at: [175, 32, 17]}
    - {use: haystack, at: [148, 30, 11]}
    - {use: farm, at: [39, 41, 62]}
    - {rect: [-2, 66, 196, 22], fill: green-pale}
  in-the-snow:
    - {rect: [-2, -2, 196, 90], fill: purple-pale, stroke: none}
    - {path: M60 60 L98 24 L122 46 L150 22 L194 56 V70 H60 Z, fill: white}
    - {use: snowflake, at: [10, 10, 7]}
    - {use: snowflake, at: [182, 10, 7]}
    - {use: snowflake, at: [172, 26, 7]}
    - {use: snowflake, at: [124, 27, 7]}
    - {use: snowflake, at: [78, 28, 7]}
    - {path: M10 68 V30 L39 10 L68 30 V68 Z, fill: brown-pale} # a chalet
    - {path: M0 30 H70 M0 37 H70 M0 44 H70 M0 51 H70 M0 58 H70, stroke: brown, inside: true}
    - {path: M6 32 L39 8 L72 32, fill: white, thick: 4}
    - {rect: [35, 19, 8, 8], fill: blue-pale}
    - {path: M39 19 v8 M35 23 h8}
    - {path: M34.5 66 V52 Q39 45 43.5 52 V66 Z, fill: brown-deep}
    - {circle: [41.6, 58, 0.7], fill: yellow, stroke: none}
    - {rect: [-2, 66, 196, 22], fill: white}
  under-canvas:
    - {rect: [-2, -2, 196, 90], fill: orange-pale, stroke: none}
    - {use: sun, at: [170, 33, 20]}
    - {path: M-2 52 Q50 30 100 46 T194 42 V70 H-2 Z, fill: green-pale}
    - {path: M39 13 V4 L48 7 L39 10, fill: red}
    - {path: M3 68 L39 12 L75 68 Z, fill: yellow} # a tent
    - {path: M30 68 Q37 50 39 28 Q41 50 48 68 Z, fill: orange}
    - {use: butterfly, at: [96, 28, 9]}
    - {use: bluebird-flying, at: [128, 27, 12]}
    - {use: cloud, at: [14, 14, 17]}
    - {rect: [-2, 66, 196, 22], fill: green-pale}
  in-town:
    - {rect: [-2, -2, 196, 90], fill: pink-pale, stroke: none}
    - {use: balloon, at: [181, 15, 18]}
    - {path: M70 68 V30 h14 v6 h12 V25 h13 v12 h12 V29 l8 -6 l8 6 v8 h14 V27 h13 v10 h14 v-5 h18 V68 Z, fill: purple-pale, stroke: none}
    - {rect: [8, 13, 60, 55], fill: orange-pale}
    - {path: M5 14 L11 5 H65 L71 14 Z, fill: blue}
    - {rect: [14, 18, 9, 10], fill: blue-pale}
    - {path: M18.5 18 v10 M14 23 h9}
    - {rect: [32, 18, 12, 10], fill: blue-deep} # an open window
    - {rect: [53, 18, 9, 10], fill: blue-pale}
    - {path: M57.5 18 v10 M53 23 h9}
    - {ellipse: [38, 27.4, 2.8, 1.8], fill: orange}
    - {use: cat, at: [38, 23.4, 8]}
    - {rect: [31, 28, 14, 1.6], fill: white}
    - {ellipse: [36, 28.2, 1.1, 0.8], fill: orange, repeat: 2, step: [4, 0]}
    - {path: M34.5 66 V52 Q39 45 43.5 52 V66 Z, fill: purple}
    - {rect: [-2, 66, 196, 22], fill: grey-pale}
  tick:
    - {circle: [50, 50, 46], fill: paper, width: 4}
extras:
  family:
    mat:
      size: [192, 86]
      scene: [at-home, by-the-sea, at-the-farm, in-the-snow, under-canvas, in-town]
      title: [121, 10.5, 94, 12]
      card: true
      per-player: true
      parts:
        - {at: [7.5, 33, 35, 35], picture: father}
        - {at: [15.5, 68.5, 9, 9], dice: 1, hue: blue}
        - {at: [25.5, 68.5, 9, 9], picture: tick}
        - {at: [12, 78.1, 26, 4.4], text: "{father}"}
        - {at: [35.5, 33, 35, 35], picture: mother}
        - {at: [43.5, 68.5, 9, 9], dice: 2, hue: red}
        - {at: [53.5, 68.5, 9, 9], picture: tick}
        - {at: [40, 78.1, 26, 4.4], text: "{mother}"}
        - {at: [66.5, 37, 31, 31], picture: child-1}
        - {at: [74.4, 69.3, 7.5, 7.5], dice: 1, hue: yellow}
        - {at: [82.1, 69.3, 7.5, 7.5], picture: tick}
        - {at: [85.9, 38.2, 29.8, 29.8], picture: child-2}
        - {at: [93.2, 69.3, 7.5, 7.5], dice: 2, hue: yellow}
        - {at: [100.9, 69.3, 7.5, 7.5], picture: tick}
        - {at: [105.3, 39.4, 28.6, 28.6], picture: child-3}
        - {at: [112, 69.3, 7.5, 7.5], dice: 3, hue: yellow}
        - {at: [119.7, 69.3, 7.5, 7.5], picture: tick}
        - {at: [124.7, 40.6, 27.4, 27.4], picture: child-4}
        - {at: [130.8, 69.3, 7.5, 7.5], dice: 4, hue: yellow}
        - {at: [138.5, 69.3, 7.5, 7.5], picture: tick}
        - {at: [144.1, 41.8, 26.2, 26.2], picture: child-5}
        - {at: [149.6, 69.3, 7.5, 7.5], dice: 5, hue: yellow}
        - {at: [157.3, 69.3, 7.5, 7.5], picture: tick}
        - {at: [163.5, 43, 25, 25], picture: child-6}
        - {at: [168.4, 69.3, 7.5, 7.5], dice: 6, hue: yellow}
        - {at: [176.1, 69.3, 7.5, 7.5], picture: tick}
        - {at: [106, 78.1, 46, 4.4], text: "{offspring}"}
