chapter: dice
players: {min: 2, max: 6, more: true, solo: true}
age: 7
minutes: 20
theme: garden
emblem: flag
rules: hundred-one
pieces:
  die: die
  pawn: {form: pawn, markers: 1, size: 15}
page:
  setup: [setup, +climbs, +pig, +daring]
  steps: [throw, scoring +spared, stop]
  goes-with: {climbs: [scoring, end], pig: [scoring, end], daring: [scoring, end], spared: [scoring, end]}
diagrams:
  example:
    rule: stop
    show: turns
    turns: ["6 5 4 = 15", "6 6 = 12", "5 1 = 0"]
extras:
  climb:
    mat:
      size: [192, 264]
      scene: mountain
      title: [96, 10, 150, 13]
      parts:
        - {at: [0, 0, 16.6, 16.6], squares: "0..5", tile: foothold, hue: green, way: [[96, 253], [178, 253]]}
        - {at: [0, 0, 16.6, 16.6], squares: "6..16", tile: foothold, hue: green, marked: "10", mark: yellow, way: [[178, 235.4], [14, 235.4]]}
        - {at: [0, 0, 16.6, 16.6], squares: "17..27", tile: foothold, hue: green, marked: "20", mark: yellow, way: [[14, 217.8], [178, 217.8]]}
        - {at: [0, 0, 16.6, 16.6], squares: "28..29", tile: foothold, hue: orange, way: [[178, 200.2], [161.6, 200.2]]}
        - {at: [136.9, 191.9, 16.6, 16.6], squares: 30, tile: star-foothold}
        - {at: [0, 0, 16.6, 16.6], squares: "31..38", tile: foothold, hue: orange, way: [[128.8, 200.2], [14, 200.2]]}
        - {at: [0, 0, 16.6, 16.6], squares: "39..49", tile: foothold, hue: orange, marked: "40", mark: yellow, way: [[14, 182.6], [178, 182.6]]}
        - {at: [0, 0, 16.6, 16.6], squares: "50..59", tile: foothold, hue: orange, marked: "50", mark: yellow, way: [[170, 165], [20, 165]]}
        - {at: [0, 0, 16.6, 16.6], squares: "60..68", tile: foothold, hue: purple, marked: "60", mark: yellow, way: [[22, 147.4], [156, 147.4]]}
        - {at: [0, 0, 16.6, 16.6], squares: "69..76", tile: foothold, hue: purple, marked: "70", mark: yellow, way: [[147, 129.8], [30, 129.8]]}
        - {at: [0, 0, 16.6, 16.6], squares: "77..83", tile: foothold, hue: purple, marked: "80", mark: yellow, way: [[33, 112.2], [133, 112.2]]}
        - {at: [0, 0, 16.6, 16.6], squares: "84..89", tile: foothold, hue: blue, way: [[124, 94.6], [41, 94.6]]}
        - {at: [0, 0, 16.6, 16.6], squares: "90..95", tile: foothold, hue: blue, marked: "90", mark: yellow, way: [[41, 77], [124, 77]]}
        - {at: [0, 0, 16.6, 16.6], squares: "96..100", tile: foothold, hue: blue, marked: "100", mark: yellow, way: [[114, 59.4], [48, 59.4]]}
        - {at: [51, 28, 22, 22], squares: "{goal}", panel: round, hue: yellow}
        - {at: [146, 24, 28, 8], text: "{sign-pig}", hue: black}
        - {at: [176, 23.6, 9, 9], dice: 1, hue: red}
        - {at: [131, 35.4, 56, 6.4], text: "{sign-turn}", hue: black}
        - {at: [141, 48, 46, 7], text: "{sign-daring}", hue: black}
        - {at: [141, 56, 9, 9], dice: 1, hue: red}
        - {at: [152, 57, 35, 7], text: "{sign-all}", hue: black}
pictures:
  foothold:
    - {circle: [50, 50, 46], fill: side}
    - {circle: [50, 50, 38], fill: paper, stroke: none}
  star-foothold: # the end of the short climb
    - {star: [50, 50, 54, 39], points: 10, fill: yellow}
  mountain:
    - {rect: [0, 0, 192, 264], fill: blue-pale}
    - {use: cloud, at: [16, 28, 24]}
    - {path: M-2 104 Q8 99 22 100 L25 80 Q28 66 36 54 L52 28 H76 L82 42 H98 Q120 44 130 60 Q138 72 140 84 Q166 82 194 88 V266 H-2 Z, fill: grey} # the mountain
    - {path: M-2 110 l22 2 20 -10 14 4 20 -4 20 4 20 -4 20 4 14 4 16 -5 14 6 18 -4 V20 H-2 Z, fill: white, inside: true}
    - {path: M-2 158 Q50 152 96 156 T194 154 V266 H-2 Z, fill: green-deep, inside: true}
    - {path: M-2 210 Q50 205 96 209 T194 208 V266 H-2 Z, fill: green, inside: true}
    # The base camp, with room for all the pawns.
    - {rect: [2.6, 244.2, 102, 17.6], round: 8, fill: brown-pale}
    - {path: M4 260 L13 245.4 L22 260 Z, fill: red}
    - {path: M9.6 260 L13 251 L16.4 260 Z, fill: yellow}
    - {circle: [29, 253, 6], fill: yellow-pale, stroke: brown, repeat: 5, step: [13, 0]}
    - {path: M96 253 H178 C189 253 189 235.4 178 235.4 H14 C3 235.4 3 217.8 14 217.8 H178 C189 217.8 189 200.2 178 200.2 H14 C3 200.2 3 182.6 14 182.6 H178 C189 182.6 189 165 170 165 H20 C9 165 9 147.4 22 147.4 H156 C167 147.4 167 129.8 147 129.8 H30 C19 129.8 19 112.2 33 112.2 H133 C144 112.2 144 94.6 124 94.6 H41 C30 94.6 30 77 41 77 H124 C135 77 135 59.4 114 59.4 H48 L62 40, fill: brown-pale, thick: 6} # the way up
    - {polygon: [186.2, 241.8, 188.4, 245.8, 184.1, 245.8], fill: red, stroke: none, solid: true}
    - {polygon: [5.8, 224.2, 8, 228.2, 3.5, 228.2], fill: red, stroke: none, solid: true}
    - {polygon: [186.2, 206.6, 188.4, 210.6, 184.1, 210.6], fill: red, stroke: none, solid: true}
    - {polygon: [5.8, 189, 8, 193, 3.5, 193], fill: red, stroke: none, solid: true}
    - {polygon: [185.2, 171.4, 187.4, 175.4, 183.1, 175.4], fill: red, stroke: none, solid: true}
    - {polygon: [12, 153.8, 14.2, 157.8, 9.8, 157.8], fill: red, stroke: none, solid: true}
    - {polygon: [163.1, 136.2, 165.3, 140.2, 160.9, 140.2], fill: red, stroke: none, solid: true}
    - {polygon: [22.1, 118.6, 24.3, 122.6, 19.9, 122.6], fill: red, stroke: none, solid: true}
    - {polygon: [140.1, 101, 142.3, 105, 137.9, 105], fill: red, stroke: none, solid: true}
    - {polygon: [32.8, 83.4, 35, 87.4, 30.6, 87.4], fill: red, stroke: none, solid: true}
    - {polygon: [131, 65.8, 133.2, 69.8, 128.8, 69.8], fill: red, stroke: none, solid: true}
    - {line: [46, 40, 46, 20], fill: brown, thick: 1}
    - {path: M46 20 H30 L34 25 L30 30 H46 Z, fill: red}
    - {use: lass-cheering, at: [90, 32, 23]}
    - {ellipse: [166, 91, 7, 1.6], fill: white-deep, stroke: none}
    - {line: [166, 40, 166, 90], fill: brown, thick: 2}
    - {rect: [129, 21, 60, 22.5], round: 3, fill: yellow-pale}
    - {use: pig-standing, at: [137.6, 28.4, 13]}
    - {rect: [138, 46, 51, 21.5], round: 3, fill: red-pale}
    - {use: snowman, at: [180, 90, 18]}
    - {path: M148 95 V99 M153.5 95 V99, fill: brown, thick: 1} # the sledge
    - {path: M145 99.2 H160 Q164 99.2 163.5 95.5, fill: red, thick: 1.4}
    - {rect: [145.5, 93.9, 11, 2], round: 1, fill: brown}
    - {use: lad-riding, at: [153, 89.2, 20], fill: green}
    - {use: mountain-goat, at: [12, 95, 19]}
    - {use: crane-flying, at: [16, 56, 20]}
    - {use: mountain-pine, at: [10, 124, 16]}
    - {use: mountain-pine, at: [6, 146, 11]}
    - {use: mountain-pine, at: [166, 119, 16]}
    - {use: mountain-pine, at: [180, 124, 20]}
    - {use: mountain-pine, at: [183, 151, 16]}
    - {use: mountain-pine, at: [172, 145, 13]}
