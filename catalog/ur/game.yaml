chapter: races
players: 2
age: 7
minutes: 20
theme: antique
emblem: rosette
cover: cover-ur
size: large
rules: ur
layout: ur
sides:
  - {name: white, symbol: circle, faces: {soldier: face-shell, officer: face-shell-star}}
  - {name: black, symbol: diamond, faces: {soldier: face-shale, officer: face-shale-star}}
pieces:
  soldier: {form: disc, back: officer, least: 7, spares: 0}
  officer: {form: disc, badge: star}
  die: die
needs: [coins]
options:
  pieces: {sets: rules.pieces, min: 3, max: 9}
  rosettes:
    choices:
      "no": {}
      "yes": {rules.again: rosette, rules.safe: d2}
diagrams:
  start: {rule: setup, show: position}
  carry: {rule: stacks, position: "B:Bb2+W+B", turns: 1 b2-c2, crop: b2 c2}
  officer: {rule: officer, position: "W:Wd2*:Bb2", turns: 2 d2-b2, crop: b2 d2}
# The lessons are drawn in millimetres. Each has four squares, before a move and after it.
pictures:
  lesson-page:
    - {rect: [0, 0, 190, 252], fill: side}
    - {polygon: [0, 252, 2.5, 248.6, 5, 252], fill: accent, stroke: none, repeat: 38, step: [5, 0]}
    - {use: sumer-palm, at: [12, 10, 15]}
    - {use: sumer-palm, at: [178, 10, 15]}
    - {rect: [4, 20, 182, 43.5], round: 3, fill: light, repeat: 5, step: [0, 45.5]}
  lesson-rosette:
    - {ellipse: [50, 50, 44, 26], fill: light}
    - {path: M50 50 Q28 36 8 50 Q28 64 50 50 Z, fill: red, mirror: true}
    - {path: M50 50 Q36 36 50 25 Q64 36 50 50 Q36 64 50 75 Q64 64 50 50 Z, fill: red}
    - {path: M50 50 Q40 30 20 32 Q26 48 50 50 Q26 52 20 68 Q40 70 50 50 Z, fill: blue, mirror: true}
    - {ellipse: [50, 50, 7, 5], fill: accent}
  lesson-temple:
    - {path: M0 100 L6 76 H18 L23 55 H34 V32 H66 V55 H77 L82 76 H94 L100 100 Z, fill: orange}
    - {path: M18 76 H82 M34 55 H66 M14 83 V94 M24 83 V94 M76 83 V94 M86 83 V94 M30 61 V70 M70 61 V70}
    - {rect: [31, 28, 38, 6], fill: accent}
    - {polygon: [44, 55, 56, 55, 64, 100, 36, 100], fill: light}
    - {path: M42.4 64 H57.6 M40.8 73 H59.2 M39.2 82 H60.8 M37.6 91 H62.4}
    - {path: M45 55 V45 A5 5 0 0 1 55 45 V55 Z, fill: blue}
  coin-heads:
    - {circle: [50, 50, 47], fill: accent}
    - {circle: [50, 50, 40], fill: accent-pale, stroke: none, texture: true}
    - {path: M36 36 H61 Q63 41 62 44 L72 55 L64 57 Q66 60 62 62 Q72 70 68 81 Q56 80 51 71 L50 81 Q37 81 28 73 Q38 67 37 59 Q28 50 36 36 Z, fill: accent-deep, stroke: none, solid: true}
    - {path: M35 33 L30 19 L41 25 L48 14 L55 25 L66 19 L62 33 Z, fill: accent-deep, stroke: none, solid: true}
    - {path: M51 44 Q55 40.6 59 44 Q55 47 51 44 Z, fill: accent-pale, stroke: none}
    - {path: M45 45 q-5 2 -1 7 M47 57 Q52 63 58 61, stroke: accent-pale, width: 1.4}
  coin-tails:
    - {circle: [50, 50, 47], fill: grey}
    - {circle: [50, 50, 40], fill: grey-pale, stroke: none}
    - {path: M50 43 Q38 30 50 17 Q62 30 50 43 Z, fill: grey, stroke: none, repeat: 8}
  race:
    - {use: lesson-page, at: [50, 50, 100], fill: red-deep}
    - {polygon: [97, 95.5, 102.5, 99.5, 97, 103.5], fill: frame, repeat: 4, step: [0, 45.5]}
    - {use: coin-heads, at: [59, 49, 13]}
    - {use: coin-tails, at: [74, 49, 13]}
    - {use: coin-heads, at: [89, 49, 13]}
    - {use: coin-heads, at: [104, 49, 13]}
    - {polygon: [114.5, 45, 120, 49, 114.5, 53], fill: frame}
    - {line: [4, 28.4, 186, 28.4], stroke: frame}
    - {polygon: [23.5, 95.5, 41.5, 95.5, 40, 106.5, 22, 106.5], fill: ground, repeat: 4, step: [18, 0]}
    - {polygon: [107.5, 95.5, 125.5, 95.5, 124, 106.5, 106, 106.5], fill: ground, repeat: 4, step: [18, 0]}
    - {use: ur-tile-shell, at: [31.7, 97.9, 16]}
    - {use: ur-tile-shell, at: [49.7, 97.9, 16]}
    - {path: M37.7 93.5 Q64.7 78.5 83.5 95, fill: green, thick: 1.3}
    - {polygon: [85.7, 98.6, 80.9, 96, 85.9, 93], fill: green}
    - {use: ur-tile-shell, at: [133.7, 97.9, 16]}
    - {use: ur-tile-shell, at: [169.7, 97.9, 16]}
    - {polygon: [23.5, 141, 41.5, 141, 40, 152, 22, 152], fill: ground, repeat: 4, step: [18, 0]}
    - {polygon: [107.5, 141, 125.5, 141, 124, 152, 106, 152], fill: ground, repeat: 4, step: [18, 0]}
    - {use: ur-tile-shale, at: [31.7, 143.4, 16]}
    - {use: ur-tile-shell, at: [67.7, 143.4, 16]}
    - {path: M37.7 139 Q55.7 124 65.5 134.5, fill: green, thick: 1.3}
    - {polygon: [67.7, 138.1, 62.9, 135.5, 67.9, 132.5], fill: green}
    - {use: ur-tile-shale, at: [151.7, 143.4, 16]}
    - {path: M131 132.4 Q126.6 129.2 121.6 130, fill: red, thick: 1.3}
    - {polygon: [117.4, 131, 121.4, 127.2, 122.6, 132.8], fill: red}
    - {use: ur-tile-shell, at: [136, 133.4, 11], rotate: -20}
    - {path: M142.6 131.6 l2.6 1.6 M142.4 134.6 l1.8 1.2, stroke: red}
    - {path: M101.5 133 Q103.4 132.6 103.8 134.4 Q104.2 135.8 106.5 135.8 H115.5 Q117.8 135.8 118.2 134.4 Q118.6 132.6 120.5 133
        Q120 138.6 115.5 138.6 H106.5 Q102 138.6 101.5 133 Z, fill: accent}
    - {polygon: [23.5, 186.5, 41.5, 186.5, 40, 197.5, 22, 197.5], fill: ground, repeat: 4, step: [18, 0]}
    - {polygon: [107.5, 186.5, 125.5, 186.5, 124, 197.5, 106, 197.5], fill: ground, repeat: 4, step: [18, 0]}
    - {use: lesson-rosette, at: [67.7, 192, 16]}
    - {use: lesson-rosette, at: [151.7, 192, 16]}
    - {use: ur-tile-shell, at: [31.7, 188.9, 16]}
    - {path: M37.7 184.5 Q55.7 169.5 65.5 186, fill: green, thick: 1.3}
    - {polygon: [67.7, 189.6, 62.9, 187, 67.9, 184], fill: green}
    - {use: ur-tile-shell, at: [151.7, 187.3, 13]}
    - {use: coin-heads, at: [158.6, 177.6, 6.8], repeat: 2, step: [14.4, 0]}
    - {use: coin-tails, at: [165.8, 177.6, 6.8], repeat: 2, step: [14.4, 0]}
    - {polygon: [23.5, 232, 41.5, 232, 40, 243, 22, 243], fill: ground, repeat: 2, step: [18, 0]}
    - {polygon: [107.5, 232, 125.5, 232, 124, 243, 106, 243], fill: ground, repeat: 2, step: [18, 0]}
    - {use: lesson-rosette, at: [49.7, 237.5, 16]}
    - {use: lesson-rosette, at: [133.7, 237.5, 16]}
    - {use: ur-tile-shell, at: [31.7, 234.4, 16]}
    - {ellipse: [66.4, 237.5, 6.2, 5.4], fill: light, repeat: 2, step: [84, 0]}
    - {use: flag, at: [66.4, 237.3, 7.4], fill: white, repeat: 2, step: [84, 0]}
    - {use: lesson-temple, at: [84.6, 232, 22], repeat: 2, step: [84, 0]}
    - {path: M35 229 Q42 219 49 231 Q58 217 65.2 227.6, fill: green, thick: 1.3}
    - {polygon: [67.4, 231.4, 62.6, 228.8, 67.6, 225.8], fill: green}
    - {use: ur-tile-shell, at: [168.6, 222.9, 10]}
  lessons:
    - {use: lesson-page, at: [50, 50, 100], fill: frame}
    - {polygon: [97, 50, 102.5, 54, 97, 58], fill: frame, repeat: 5, step: [0, 45.5]}
    # Lesson 1.
    - {polygon: [23.5, 50, 41.5, 50, 40, 61, 22, 61], fill: ground, repeat: 4, step: [18, 0]}
    - {use: ur-tile-shale, at: [31.7, 52.4, 16]}
    - {use: ur-tile-shell, at: [67.7, 52.4, 16]}
    - {polygon: [107.5, 50, 125.5, 50, 124, 61, 106, 61], fill: ground, repeat: 4, step: [18, 0]}
    - {use: ur-tile-shell, at: [151.7, 52.4, 16]}
    - {use: ur-tile-shale, at: [151.7, 48.8, 16]}
    - {path: M37.7 48 Q55.7 33 65.5 43.5, fill: green, thick: 1.3}
    - {polygon: [67.7, 47.1, 62.9, 44.5, 67.9, 41.5], fill: green}
    # Lesson 2.
    - {polygon: [23.5, 95.5, 41.5, 95.5, 40, 106.5, 22, 106.5], fill: ground, repeat: 4, step: [18, 0]}
    - {use: ur-tile-shell, at: [31.7, 97.9, 16]}
    - {use: ur-tile-shale, at: [31.7, 94.3, 16]}
    - {polygon: [107.5, 95.5, 125.5, 95.5, 124, 106.5, 106, 106.5], fill: ground, repeat: 4, step: [18, 0]}
    - {use: ur-tile-shell, at: [169.7, 97.9, 16]}
    - {use: ur-tile-shale, at: [169.7, 94.3, 16]}
    - {path: M37.7 89.9 Q64.7 78.5 83.5 95.5, fill: green, thick: 1.3}
    - {polygon: [85.7, 99.1, 80.9, 96.5, 85.9, 93.5], fill: green}
    # Lesson 3.
    - {polygon: [23.5, 141, 41.5, 141, 40, 152, 22, 152], fill: ground, repeat: 4, step: [18, 0]}
    - {use: ur-tile-shell, at: [31.7, 143.4, 16]}
    - {use: ur-tile-shale, at: [31.7, 139.8, 16]}
    - {use: ur-tile-shell, at: [31.7, 136.2, 16]}
    - {polygon: [107.5, 141, 125.5, 141, 124, 152, 106, 152], fill: ground, repeat: 4, step: [18, 0]}
    - {use: ur-tile-shell, at: [115.7, 143.4, 16]}
    - {use: ur-tile-shale, at: [151.7, 143.4, 16]}
    - {use: ur-tile-shell, at: [151.7, 139.8, 16]}
    - {path: M37.7 131.8 Q55.7 124 65.5 141, fill: green, thick: 1.3}
    - {polygon: [67.7, 144.6, 62.9, 142, 67.9, 139], fill: green}
    # Lesson 4.
    - {polygon: [23.5, 186.5, 41.5, 186.5, 40, 197.5, 22, 197.5], fill: ground, repeat: 2, step: [84, 0]}
    - {polygon: [41.5, 186.5, 59.5, 186.5, 58, 197.5, 40, 197.5], fill: blue, repeat: 2, step: [84, 0]}
    - {use: lesson-rosette, at: [49.7, 192, 16]}
    - {ellipse: [66.4, 192, 6.2, 5.4], fill: light, repeat: 2, step: [84, 0]}
    - {use: flag, at: [66.4, 191.8, 7.4], fill: white, repeat: 2, step: [84, 0]}
    - {use: lesson-temple, at: [84.6, 186.5, 22]}
    - {use: ur-tile-shale, at: [31.7, 188.9, 16]}
    - {use: ur-tile-shell, at: [31.7, 185.3, 16]}
    - {use: ur-tile-officer, at: [133.7, 188.9, 16]}
    - {use: lesson-temple, at: [168.6, 186.5, 22]}
    - {use: ur-tile-shale, at: [168.6, 177.4, 10]}
    - {path: M37 179.6 Q46 174 49 185.4, fill: green, thick: 1.3}
    - {polygon: [49.9, 189.6, 46, 185.6, 51.6, 184.2], fill: green}
    # Lesson 5.
    - {polygon: [23.5, 232, 41.5, 232, 40, 243, 22, 243], fill: ground, repeat: 4, step: [18, 0]}
    - {use: ur-tile-officer, at: [85.7, 234.4, 16]}
    - {use: ur-tile-shale, at: [31.7, 234.4, 16]}
    - {polygon: [107.5, 232, 125.5, 232, 124, 243, 106, 243], fill: ground, repeat: 4, step: [18, 0]}
    - {use: ur-tile-shale, at: [115.7, 234.4, 16]}
    - {use: ur-tile-officer, at: [115.7, 230.8, 16]}
    - {path: M79.7 230 Q52.7 215 33.9 225.5, fill: green, thick: 1.3}
    - {polygon: [31.7, 229.1, 36.5, 226.5, 31.5, 223.5], fill: green}
extras:
  race:
    mat:
      name: "{race-sheet}"
      size: [190, 252]
      scene: race
      parts:
        - {at: [24, 3.5, 142, 13], panel: round, hue: yellow, text: "{race}"}
        - {at: [13, 21.9, 164, 4.8], text: "{race-start}"}
        - {at: [8, 29.6, 174, 7], text: "{race-1}"}
        - {at: [13, 36.9, 164, 4.8], text: "{race-1-how}"}
        - {at: [123, 42.5, 13, 13], panel: round, hue: yellow, text: "3"}
        - {at: [13, 56.7, 164, 4.8], text: "{race-stuck}"}
        - {at: [8, 67.5, 174, 7], text: "{race-2}"}
        - {at: [13, 75.3, 164, 4.8], text: "{race-2-how}"}
        - {at: [7, 93, 13, 13], panel: round, hue: yellow, text: "3"}
        - {at: [8, 113, 174, 7], text: "{race-3}"}
        - {at: [13, 120.8, 164, 4.8], text: "{race-3-how}"}
        - {at: [7, 138.5, 13, 13], panel: round, hue: yellow, text: "2"}
        - {at: [8, 158.5, 174, 7], text: "{race-4}"}
        - {at: [13, 166.3, 164, 4.8], text: "{race-4-how}"}
        - {at: [7, 184, 13, 13], panel: round, hue: yellow, text: "2"}
        - {at: [8, 204, 174, 7], text: "{race-5}"}
        - {at: [13, 211.8, 164, 4.8], text: "{race-5-how}"}
        - {at: [7, 229.5, 13, 13], panel: round, hue: yellow, text: "2"}
  lessons:
    mat:
      name: "{lessons-sheet}"
      size: [190, 252]
      scene: lessons
      parts:
        - {at: [24, 3.5, 142, 13], panel: round, hue: yellow, text: "{lessons}"}
        - {at: [8, 22, 174, 7], text: "{lesson-1}"}
        - {at: [13, 29.8, 164, 4.8], text: "{lesson-1-how}"}
        - {at: [7.5, 48, 12, 12], dice: 2, hue: white}
        - {at: [8, 67.5, 174, 7], text: "{lesson-2}"}
        - {at: [13, 75.3, 164, 4.8], text: "{lesson-2-how}"}
        - {at: [7.5, 93.5, 12, 12], dice: 3, hue: white}
        - {at: [8, 113, 174, 7], text: "{lesson-3}"}
        - {at: [13, 120.8, 164, 4.8], text: "{lesson-3-how}"}
        - {at: [7.5, 139, 12, 12], dice: 2, hue: white}
        - {at: [8, 158.5, 174, 7], text: "{lesson-4}"}
        - {at: [13, 166.3, 164, 4.8], text: "{lesson-4-how}"}
        - {at: [7.5, 184.5, 12, 12], dice: 1, hue: white}
        - {at: [8, 204, 174, 7], text: "{lesson-5}"}
        - {at: [13, 211.8, 164, 4.8], text: "{lesson-5-how}"}
        - {at: [7.5, 230, 12, 12], dice: 3, hue: white}
