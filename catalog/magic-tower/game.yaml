chapter: puzzles
players: {min: 1, more: true}
age: 6
minutes: 5
theme: antique
emblem: tower
rules: magic-tower
pieces: {die: die}
page:
  steps: [+build, throw, +reveal]
  special: [secret]
  verdicts: [turn-order, end]
diagrams:
  picture: {rule: secret, mat: secret}
  example:
    rule: reveal
    show: turns
    turns: ["4 = 10"]
extras:
  hill:
    mat:
      size: [190, 164]
      scene: night
      title: [95, 11, 124, 15]
      parts:
        - {at: [0, 0, 22, 22], squares: "8..13", tile: wishing-star, way: [[20, 146], [170, 146]]}
  secret:
    mat:
      size: [112, 80]
      card: true
      scene: crib
      parts:
        - {at: [4, 38, 32, 6], text: "{stack}"}
        - {at: [4, 5, 7, 7], squares: 1, panel: round, hue: yellow}
        - {at: [40, 38, 32, 6], text: "{peep}"}
        - {at: [40, 5, 7, 7], squares: 2, panel: round, hue: yellow}
        - {at: [76, 38, 32, 6], text: "{tell}"}
        - {at: [76, 5, 7, 7], squares: 3, panel: round, hue: yellow}
        - {at: [49, 15, 16, 16], dice: 4, hue: yellow}
        - {at: [89.5, 5.5, 16, 10], text: "10!", hue: black}
        - {at: [5, 49, 102, 12], dice: [1, 2, 3, 4, 5, 6], hue: yellow}
        - {at: [5, 63, 102, 13], squares: 13..8, panel: round, hue: blue}
  walls:
    mat:
      size: [112, 62]
      card: true
      scene: walls
      parts:
        - {at: [102, 27, 8, 8], picture: glue}
  wand:
    mat:
      name: "{wand}"
      size: [180, 34]
      card: true
      scene: wand-wrapper
      parts:
        - {at: [8, 27, 164, 4.6], text: "{roll}", hue: black}
pictures:
  tower:
    - {polygon: [26, 50, 50, 61, 50, 91, 26, 80], fill: white}
    - {polygon: [74, 50, 50, 61, 50, 91, 74, 80], fill: white-deep}
    - {ellipse: [44, 65.8, 2.2, 2.7], fill: ink, stroke: none, solid: true}
    - {ellipse: [38, 70.5, 2.2, 2.7], fill: ink, stroke: none, solid: true}
    - {ellipse: [32, 75.2, 2.2, 2.7], fill: ink, stroke: none, solid: true}
    - {ellipse: [62, 70.5, 2.2, 2.7], fill: ink, stroke: none, solid: true}
    - {polygon: [26, 20, 50, 31, 50, 61, 26, 50], fill: white}
    - {polygon: [74, 20, 50, 31, 50, 61, 74, 50], fill: white-deep}
    - {ellipse: [38, 40.5, 2.2, 2.7], fill: ink, stroke: none, solid: true}
    - {ellipse: [68, 30.2, 2.2, 2.7], fill: ink, stroke: none, solid: true}
    - {ellipse: [56, 50.8, 2.2, 2.7], fill: ink, stroke: none, solid: true}
    - {polygon: [50, 9, 74, 20, 50, 31, 26, 20], fill: yellow}
    - {ellipse: [38, 20, 3, 1.6], fill: ink, stroke: none, solid: true}
    - {ellipse: [50, 14.5, 3, 1.6], fill: ink, stroke: none, solid: true}
    - {ellipse: [50, 25.5, 3, 1.6], fill: ink, stroke: none, solid: true}
    - {ellipse: [62, 20, 3, 1.6], fill: ink, stroke: none, solid: true}
  wishing-star:
    - {star: [50, 52, 52, 35], fill: yellow}
  walls:
    - {rect: [0, 0, 112, 62], fill: white}
    - {rect: [0, 0, 100, 62], fill: grey-pale}
    - {path: M0 20 H100 M0 28 H100 M0 36 H100 M0 44 H100 M0 52 H100, stroke: grey, width: 1.4}
    - {path: M4 20 v8 M10 28 v8 M4 36 v8 M10 44 v8, stroke: grey, width: 1.4, repeat: 8, step: [12.5, 0]}
    - {rect: [0, 0, 100, 12], fill: purple}
    - {rect: [4, 0, 4.5, 6], fill: blue-deep, repeat: 8, step: [12.5, 0]}
    - {path: M8 34 V24 a4.5 5 0 0 1 9 0 V34 Z, fill: yellow, repeat: 4, step: [25, 0]}
    - {path: M30 62 V50 a7.5 8 0 0 1 15 0 V62 Z, fill: brown}
    - {circle: [41.5, 54, 0.9], fill: yellow}
    - {use: owl-watching, at: [62.5, 29, 11]}
    - {use: lass-head, at: [37.5, 29, 9]}
    - {use: bush, at: [12, 57, 15]}
    - {use: bush, at: [87, 57, 15]}
    - {use: flower, at: [62, 56, 10]}
    - {line: [25, 1, 25, 3.5], width: 2, repeat: 14, step: [0, 4.5]}
    - {line: [50, 1, 50, 3.5], width: 2, repeat: 14, step: [0, 4.5]}
    - {line: [75, 1, 75, 3.5], width: 2, repeat: 14, step: [0, 4.5]}
    - {line: [100, 1, 100, 3.5], width: 4, repeat: 14, step: [0, 4.5]}
    - {circle: [104, 6, 0.4], fill: ink, stroke: none, repeat: 11, step: [0, 5]}
    - {circle: [107.5, 8.5, 0.4], fill: ink, stroke: none, repeat: 10, step: [0, 5]}
  crib:
    - {rect: [0, 0, 112, 80], fill: blue-deep}
    - {rect: [3, 3, 34, 42], round: 3, fill: white, repeat: 3, step: [36, 0]}
    - {rect: [3, 47, 106, 30], round: 3, fill: white}
    - {use: tower, at: [22, 22, 32]}
    - {path: M51 9 Q57 3 63 9 Q57 15 51 9 Z, fill: white}
    - {circle: [57, 9, 2], fill: blue}
    - {use: lad-conjuring, at: [85, 27.8, 19.5]}
    - {path: M88 5 H107 V16 H96 L89.6 21.4 L91.4 16 H88 Z, fill: yellow-pale}
    - {polygon: [13.5, 63.6, 11.9, 60.8, 15.1, 60.8], fill: red, width: 1.4}
    - {polygon: [30.5, 63.6, 28.9, 60.8, 32.1, 60.8], fill: red, width: 1.4}
    - {polygon: [47.5, 63.6, 45.9, 60.8, 49.1, 60.8], fill: red, width: 1.4}
    - {polygon: [64.5, 63.6, 62.9, 60.8, 66.1, 60.8], fill: red, width: 1.4}
    - {polygon: [81.5, 63.6, 79.9, 60.8, 83.1, 60.8], fill: red, width: 1.4}
    - {polygon: [98.5, 63.6, 96.9, 60.8, 100.1, 60.8], fill: red, width: 1.4}
  night:
    - {rect: [0, 0, 190, 166], fill: blue-deep}
    - {use: moon-night, at: [17, 20, 26]}
    - {star: [8, 48, 2.4, 1.1], fill: yellow, width: 1.2}
    - {star: [40, 34, 1.8, 0.8], fill: yellow, width: 1.2}
    - {star: [176, 10, 3, 1.4], fill: yellow, width: 1.2}
    - {star: [184, 28, 2, 0.9], fill: yellow, width: 1.2}
    - {star: [50, 27, 2, 0.9], fill: yellow, width: 1.2}
    - {star: [141, 28, 1.8, 0.8], fill: yellow, width: 1.2}
    - {star: [46, 52, 2.4, 1.1], fill: yellow, width: 1.2}
    - {star: [150, 40, 2, 0.9], fill: yellow, width: 1.2}
    - {use: shooting-star, at: [166, 30, 16]}
    - {path: M0 84 Q30 66 70 82 T190 76 V166 H0 Z, fill: green-deep}
    - {use: mountain-pine, at: [10, 74, 20]}
    - {use: mountain-pine, at: [180, 68, 22]}
    - {rect: [66, 52, 58, 30], fill: grey} # the castle, which lacks its keep
    - {rect: [70, 47, 6, 5], fill: grey, repeat: 5, step: [11, 0]}
    - {rect: [56, 42, 15, 42], fill: grey-pale, repeat: 2, step: [63, 0]}
    - {polygon: [53, 42, 63.5, 24, 74, 42], fill: purple, repeat: 2, step: [63, 0]}
    - {path: M61 58 V52 a2.5 3 0 0 1 5 0 V58 Z, fill: yellow, repeat: 2, step: [63, 0]}
    - {path: M87 82 V68 a8 9 0 0 1 16 0 V82 Z, fill: brown}
    - {path: M0 104 Q40 78 95 78 T190 102 V166 H0 Z, fill: green}
    - {ellipse: [95, 106, 36, 25], fill: purple}
    - {ellipse: [95, 106, 31, 21], fill: purple-pale}
    - {star: [72, 106, 3.4, 1.5], fill: yellow, width: 1.2}
    - {star: [118, 106, 3.4, 1.5], fill: yellow, width: 1.2}
    - {rect: [81, 92, 28, 28], round: 2, fill: white}
    - {use: tower, at: [95, 106, 24]}
    - {use: lad-conjuring, at: [30, 100, 58]}
    - {ellipse: [160, 112, 25.5, 18], fill: yellow-pale, stroke: none}
    - {use: dragon-dozing, at: [159.5, 105.5, 39]}
    - {path: M0 134 Q95 128 190 134 V166 H0 Z, fill: green-deep}
  wand-wrapper:
    - {rect: [0, 0, 180, 34], fill: white}
    - {rect: [22, 0, 136, 26], fill: purple-deep, stroke: none}
    - {star: [32, 7, 3.4, 1.5], fill: yellow, width: 1.2, repeat: 7, step: [19.4, 0]}
    - {star: [41.7, 19, 3.4, 1.5], fill: yellow, width: 1.2, repeat: 6, step: [19.4, 0]}
    - {rect: [19, 0, 3, 26], fill: yellow, stroke: none, repeat: 2, step: [139, 0]}
