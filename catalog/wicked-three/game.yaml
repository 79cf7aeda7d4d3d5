chapter: dice
players: {min: 2, max: 6, more: true, solo: true}
age: 6
minutes: 5
theme: garden
emblem: dragon-head
rules: wicked-three
pieces: {die: die}
needs: [pencil]
page:
  steps: [throw, scoring]
  special: [three]
diagrams:
  example:
    rule: three
    show: turns
    turns: ["6 5 4 = 15", "6 6 6 3 = 0"]
# The scene is drawn in millimetres.
pictures:
  dragon-head:
    - {path: M34 26 Q20 20 22 3 Q30 14 42 16 Z, fill: yellow, mirror: true, fixed: true}
    - {path: M28 34 L6 28 L14 40 L5 48 L26 52 Z, fill: orange, mirror: true}
    - {path: M50 14 C72 14 76 32 75 52 C92 64 84 94 50 94 C16 94 8 64 25 52 C24 32 28 14 50 14 Z, fill: green, fixed: true}
    - {ellipse: [39, 40, 8, 9], fill: yellow-pale, mirror: true}
    - {ellipse: [41, 42, 3, 4.6], fill: ink, stroke: none, mirror: true}
    - {path: M29 28 L47 35, width: 6, mirror: true}
    - {ellipse: [41, 59, 2.6, 3.4], fill: green-deep, mirror: true}
    - {path: M26 68 Q50 78 74 68 Q68 87 50 87 Q32 87 26 68 Z, fill: red-deep}
    - {path: M32 69 L37 80 L42 71 Z, fill: paper, mirror: true}
  blank-coin:
    - {circle: [50, 50, 47], fill: yellow, fixed: true}
    - {circle: [50, 50, 37], fill: paper, stroke: orange}
  gold-piece:
    - {circle: [50, 50, 46], fill: orange}
    - {star: [50, 52, 30, 14], fill: yellow, stroke: none, fixed: true}
  sack:
    - {path: M38 24 L28 6 Q40 11 50 5 Q60 11 72 6 L62 24 C98 40 108 96 70 96 H30 C-8 96 2 40 38 24 Z, fill: side}
    - {path: M36 24 H64, fill: yellow, thick: 4, fixed: true}
    - {rect: [19, 46, 62, 42], fill: paper, round: 9}
  lair:
    - {rect: [-2, -2, 196, 270], fill: purple, stroke: none}
    - {path: M4 130 Q2 72 10 46 L16 66 L21 36 L27 50 L32 27 Q40 22 50 22 H142 Q152 22 160 27 L165 50 L171 36 L176 66 L182 46 Q190 72 188 130 Z, fill: purple-deep}
    - {path: M74 92 L34 56 Q18 70 14 94 Q24 86 30 98 Q40 90 46 102 Q56 96 70 106 Z M118 92 L158 56 Q174 70 178 94 Q168 86 162 98 Q152 90 146 102 Q136 96 122 106 Z, fill: orange} # the dragon
    - {path: M34 56 L30 98 M34 56 L46 102 M158 56 L162 98 M158 56 L146 102}
    - {path: M84 92 Q62 82 60 58 M96 90 V50 M108 92 Q130 82 132 58, fill: green, thick: 12, fixed: true}
    - {ellipse: [96, 102, 31, 25], fill: green, join: true, fixed: true}
    - {ellipse: [96, 104, 20, 21], fill: yellow-pale}
    - {use: dragon-head, at: [58, 52, 38], rotate: -14}
    - {use: dragon-head, at: [134, 52, 38], rotate: 14}
    - {use: dragon-head, at: [96, 44, 42]}
    - {path: M-2 124 Q14 102 40 110 Q60 106 72 116 H120 Q134 104 154 110 Q178 102 194 124 V140 H-2 Z, fill: yellow, fixed: true}
    - {use: crown, at: [24, 106, 14]}
    - {use: gem, at: [46, 113, 10]}
    - {use: key, at: [166, 106, 14], rotate: 40}
    - {use: gem, at: [144, 113, 9]}
    - {use: gold-piece, at: [12, 119, 7]}
    - {use: gold-piece, at: [33, 120, 7]}
    - {use: gold-piece, at: [58, 119, 7]}
    - {use: gold-piece, at: [157, 119, 7]}
    - {use: gold-piece, at: [179, 119, 7]}
    - {use: gold-piece, at: [133, 119, 7]}
    - {ellipse: [75, 115, 9, 6], fill: green, fixed: true}
    - {ellipse: [117, 115, 9, 6], fill: green, fixed: true}
    - {path: M70 119 l1.5 4 l2 -3 l2 3.5 l2 -3.5 l2 2.6 l1 -4 Z M112 119 l1.5 4 l2 -3 l2 3.5 l2 -3.5 l2 2.6 l1 -4 Z, fill: paper}
    - {path: M-2 127 Q48 123 96 127 T194 126 V268 H-2 Z, fill: purple-pale}
    - {path: M18.5 216 L 12 203 L 25 193.4 L 12 183.8 L 25 174.2 L 12 164.6 L 25 155 L 12 145.4 L 25 135.8, fill: red, thick: 3}
    - {use: blank-coin, at: [12, 203, 14.5]}
    - {use: blank-coin, at: [25, 193.4, 14.5]}
    - {use: blank-coin, at: [12, 183.8, 14.5]}
    - {use: blank-coin, at: [25, 174.2, 14.5]}
    - {use: blank-coin, at: [12, 164.6, 14.5]}
    - {use: blank-coin, at: [25, 155, 14.5]}
    - {use: blank-coin, at: [12, 145.4, 14.5]}
    - {use: blank-coin, at: [25, 135.8, 14.5]}
    - {use: pal-waving, at: [18.5, 250, 27], fill: red}
    - {use: cat, at: [18.5, 243.8, 14.6]}
    - {use: sack, at: [19.5, 224, 27], fill: red}
    - {path: M49.5 216 L 43 203 L 56 193.4 L 43 183.8 L 56 174.2 L 43 164.6 L 56 155 L 43 145.4 L 56 135.8, fill: blue, thick: 3}
    - {use: blank-coin, at: [43, 203, 14.5]}
    - {use: blank-coin, at: [56, 193.4, 14.5]}
    - {use: blank-coin, at: [43, 183.8, 14.5]}
    - {use: blank-coin, at: [56, 174.2, 14.5]}
    - {use: blank-coin, at: [43, 164.6, 14.5]}
    - {use: blank-coin, at: [56, 155, 14.5]}
    - {use: blank-coin, at: [43, 145.4, 14.5]}
    - {use: blank-coin, at: [56, 135.8, 14.5]}
    - {use: pal-waving, at: [49.5, 250, 27], fill: blue}
    - {use: rabbit, at: [49.5, 243.8, 14.6]}
    - {use: sack, at: [50.5, 224, 27], fill: blue}
    - {path: M80.5 216 L 74 203 L 87 193.4 L 74 183.8 L 87 174.2 L 74 164.6 L 87 155 L 74 145.4 L 87 135.8, fill: yellow, thick: 3, fixed: true}
    - {use: blank-coin, at: [74, 203, 14.5]}
    - {use: blank-coin, at: [87, 193.4, 14.5]}
    - {use: blank-coin, at: [74, 183.8, 14.5]}
    - {use: blank-coin, at: [87, 174.2, 14.5]}
    - {use: blank-coin, at: [74, 164.6, 14.5]}
    - {use: blank-coin, at: [87, 155, 14.5]}
    - {use: blank-coin, at: [74, 145.4, 14.5]}
    - {use: blank-coin, at: [87, 135.8, 14.5]}
    - {use: pal-waving, at: [80.5, 250, 27], fill: yellow, fixed: true}
    - {use: pig, at: [80.5, 243.8, 14.6]}
    - {use: sack, at: [81.5, 224, 27], fill: yellow, fixed: true}
    - {path: M111.5 216 L 105 203 L 118 193.4 L 105 183.8 L 118 174.2 L 105 164.6 L 118 155 L 105 145.4 L 118 135.8, fill: green, thick: 3, fixed: true}
    - {use: blank-coin, at: [105, 203, 14.5]}
    - {use: blank-coin, at: [118, 193.4, 14.5]}
    - {use: blank-coin, at: [105, 183.8, 14.5]}
    - {use: blank-coin, at: [118, 174.2, 14.5]}
    - {use: blank-coin, at: [105, 164.6, 14.5]}
    - {use: blank-coin, at: [118, 155, 14.5]}
    - {use: blank-coin, at: [105, 145.4, 14.5]}
    - {use: blank-coin, at: [118, 135.8, 14.5]}
    - {use: pal-waving, at: [111.5, 250, 27], fill: green, fixed: true}
    - {use: dog, at: [111.5, 243.8, 14.6]}
    - {use: sack, at: [112.5, 224, 27], fill: green, fixed: true}
    - {path: M142.5 216 L 136 203 L 149 193.4 L 136 183.8 L 149 174.2 L 136 164.6 L 149 155 L 136 145.4 L 149 135.8, fill: orange, thick: 3}
    - {use: blank-coin, at: [136, 203, 14.5]}
    - {use: blank-coin, at: [149, 193.4, 14.5]}
    - {use: blank-coin, at: [136, 183.8, 14.5]}
    - {use: blank-coin, at: [149, 174.2, 14.5]}
    - {use: blank-coin, at: [136, 164.6, 14.5]}
    - {use: blank-coin, at: [149, 155, 14.5]}
    - {use: blank-coin, at: [136, 145.4, 14.5]}
    - {use: blank-coin, at: [149, 135.8, 14.5]}
    - {use: pal-waving, at: [142.5, 250, 27], fill: orange}
    - {use: cow, at: [142.5, 243.8, 14.6]}
    - {use: sack, at: [143.5, 224, 27], fill: orange}
    - {path: M173.5 216 L 167 203 L 180 193.4 L 167 183.8 L 180 174.2 L 167 164.6 L 180 155 L 167 145.4 L 180 135.8, fill: purple, thick: 3}
    - {use: blank-coin, at: [167, 203, 14.5]}
    - {use: blank-coin, at: [180, 193.4, 14.5]}
    - {use: blank-coin, at: [167, 183.8, 14.5]}
    - {use: blank-coin, at: [180, 174.2, 14.5]}
    - {use: blank-coin, at: [167, 164.6, 14.5]}
    - {use: blank-coin, at: [180, 155, 14.5]}
    - {use: blank-coin, at: [167, 145.4, 14.5]}
    - {use: blank-coin, at: [180, 135.8, 14.5]}
    - {use: pal-waving, at: [173.5, 250, 27], fill: purple}
    - {use: wolf, at: [173.5, 243.8, 14.6]}
    - {use: sack, at: [174.5, 224, 27], fill: purple}
extras:
  lair:
    mat:
      size: [192, 266]
      players: 6
      scene: lair
      title: [96, 12, 140, 15]
      parts:
        - {at: [87.5, 86.5, 17, 17], dice: 3, hue: red}
        - {at: [85, 104.5, 22, 10], text: "= 0", hue: red}
