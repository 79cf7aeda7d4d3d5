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
options:
  pieces: {sets: rules.pieces, min: 3, max: 9}
  rosettes:
    choices:
      "no": {}
      "yes": {rules.again: rosette, rules.safe: d2}
diagrams:
  start: {rule: setup, show: position, area: [0, 0, 142, 86], scene: both-routes}
  catch: {rule: stacks, position: "B:Wc2:Ba2", turns: 2 a2-c2, crop: a2 c2, area: [0, 0, 142, 34], scene: hunt-catch}
  carry: {rule: stacks, position: "B:Bb2+W+B", turns: 1 b2-c2, crop: b2 c2, area: [0, 0, 142, 34], scene: hunt-carry}
  home: {rule: finish, position: "W:Wh1+B", turns: 1 h1-g1, crop: g1 h1, area: [0, 0, 142, 34], scene: hunt-home}
  officer: {rule: officer, position: "W:Wd2*:Bb2", turns: 2 d2-b2, crop: b2 d2, area: [0, 0, 142, 34], scene: hunt-back}
# The pictures of the rules, in millimetres.
pictures:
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
  hunt-panel:
    - {rect: [3.4, 18.4, 11.2, 11.2], round: 2.2, fill: paper}
    - {polygon: [76, 21, 81.5, 25, 76, 29], fill: frame}
  hunt-catch:
    - {use: hunt-panel}
    - {path: M10.6 21.2 a1.2 1.2 0 1 0 2.4 0 a1.2 1.2 0 1 0 -2.4 0 Z M5 26.8 a1.2 1.2 0 1 0 2.4 0 a1.2 1.2 0 1 0 -2.4 0 Z, fill: ink, stroke: none}
    - {polygon: [19.5, 20, 37.5, 20, 36, 31, 18, 31], fill: ground, repeat: 3, step: [18, 0]}
    - {polygon: [85.5, 20, 103.5, 20, 102, 31, 84, 31], fill: ground, repeat: 3, step: [18, 0]}
    - {use: ur-tile-shale, at: [27.7, 22.4, 16]}
    - {use: ur-tile-shell, at: [63.7, 22.4, 16]}
    - {use: ur-tile-shell, at: [129.7, 22.4, 16]}
    - {use: ur-tile-shale, at: [129.7, 18.6, 16]}
    - {path: M32.7 17 Q50.2 0.8 61.5 10.2, fill: green, thick: 1.5, fixed: true}
    - {polygon: [63.7, 13.8, 58.9, 11.2, 63.9, 8.2], fill: green, fixed: true}
  hunt-carry:
    - {use: hunt-panel}
    - {path: M7.8 24 a1.2 1.2 0 1 0 2.4 0 a1.2 1.2 0 1 0 -2.4 0 Z, fill: ink, stroke: none}
    - {polygon: [19.5, 20, 37.5, 20, 36, 31, 18, 31], fill: ground, repeat: 3, step: [18, 0]}
    - {polygon: [85.5, 20, 103.5, 20, 102, 31, 84, 31], fill: ground, repeat: 3, step: [18, 0]}
    - {use: ur-tile-shale, at: [27.7, 22.4, 16]}
    - {use: ur-tile-shell, at: [27.7, 18.6, 16]}
    - {use: ur-tile-shale, at: [27.7, 14.8, 16]}
    - {use: ur-tile-shale, at: [93.7, 22.4, 16]}
    - {use: ur-tile-shell, at: [111.7, 22.4, 16]}
    - {use: ur-tile-shale, at: [111.7, 18.6, 16]}
    - {path: M33.7 9.4 Q42.7 3 45.5 16, fill: green, thick: 1.5, fixed: true}
    - {polygon: [47.7, 19.6, 42.9, 17, 47.9, 14], fill: green, fixed: true}
  hunt-home:
    - {use: hunt-panel}
    - {path: M7.8 24 a1.2 1.2 0 1 0 2.4 0 a1.2 1.2 0 1 0 -2.4 0 Z, fill: ink, stroke: none}
    - {polygon: [19.5, 20, 37.5, 20, 36, 31, 18, 31], fill: ground, repeat: 2, step: [66, 0]}
    - {polygon: [37.5, 20, 55.5, 20, 54, 31, 36, 31], fill: blue, repeat: 2, step: [66, 0]}
    - {use: lesson-rosette, at: [45.7, 25.5, 16]}
    - {use: lesson-temple, at: [65, 21.6, 18], repeat: 2, step: [66, 0]}
    - {use: ur-tile-shale, at: [27.7, 22.4, 16]}
    - {use: ur-tile-shell, at: [27.7, 18.6, 16]}
    - {use: ur-tile-officer, at: [111.7, 22.4, 16]}
    - {use: ur-tile-shale, at: [131, 13, 11]}
    - {path: M33.7 13.2 Q42.2 4 44.5 16, fill: green, thick: 1.5, fixed: true}
    - {polygon: [46.7, 19.6, 41.9, 17, 46.9, 14], fill: green, fixed: true}
  hunt-back:
    - {use: hunt-panel}
    - {path: M10.6 21.2 a1.2 1.2 0 1 0 2.4 0 a1.2 1.2 0 1 0 -2.4 0 Z M5 26.8 a1.2 1.2 0 1 0 2.4 0 a1.2 1.2 0 1 0 -2.4 0 Z, fill: ink, stroke: none}
    - {polygon: [19.5, 20, 37.5, 20, 36, 31, 18, 31], fill: ground, repeat: 3, step: [18, 0]}
    - {polygon: [85.5, 20, 103.5, 20, 102, 31, 84, 31], fill: ground, repeat: 3, step: [18, 0]}
    - {use: ur-tile-shale, at: [27.7, 22.4, 16]}
    - {use: ur-tile-officer, at: [63.7, 22.4, 16]}
    - {use: ur-tile-shale, at: [93.7, 22.4, 16]}
    - {use: ur-tile-officer, at: [93.7, 18.6, 16]}
    - {path: M58.7 17 Q41.2 0.8 29.9 10.2, fill: green, thick: 1.5, fixed: true}
    - {polygon: [27.7, 13.8, 32.5, 11.2, 27.5, 8.2], fill: green, fixed: true}
  both-routes:
    - {rect: [0, 0, 142, 86], fill: blue-pale, stroke: none}
    - {rect: [87, 0, 55, 86], fill: ground, stroke: none}
    - {path: M7 19 H71 V35 H103 V19 H135 V67 H103 V51 H71 V67 H7 Z, fill: light}
    - {path: M23 19 V67 M39 19 V67 M55 19 V67 M71 35 V51 M87 35 V51 M103 35 V51 M119 19 V67 M7 35 H71 M7 51 H71 M103 35 H135 M103 51 H135}
    - {use: rosette, at: [15, 27, 14], repeat: 2, step: [0, 32]}
    - {use: rosette, at: [111, 27, 14], repeat: 2, step: [0, 32]}
    - {use: rosette, at: [63, 43, 14]}
    - {path: M20 10 Q24 10 25 12.6 H73 Q74 10 78 10 Q77 17 71 17 H27 Q21 17 20 10 Z, fill: accent, repeat: 2, step: [0, 66]}
    - {use: ur-tile-shale, at: [29, 8, 9.6], repeat: 5, step: [10, 0]}
    - {use: ur-tile-shell, at: [29, 74, 9.6], repeat: 5, step: [10, 0]}
    - {circle: [95, 27, 5], fill: light, repeat: 2, step: [0, 32]}
    - {use: flag, at: [95, 27, 6], fill: black}
    - {use: flag, at: [95, 59, 6], fill: white}
    - {use: lesson-temple, at: [111, 8, 16], repeat: 2, step: [0, 67]}
    - {path: M78 17 Q80 27 70 27 H19 Q15 27 15 31 V36.4 Q15 40.4 19 40.4 H123 Q127 40.4 127 36.4 V31 Q127 27 123 27 H120, fill: black, thick: 2}
    - {polygon: [114.6, 27, 121, 23.4, 121, 30.6], fill: black}
    - {path: M78 73 Q80 59 70 59 H19 Q15 59 15 55 V49.6 Q15 45.6 19 45.6 H123 Q127 45.6 127 49.6 V55 Q127 59 123 59 H120, fill: white, thick: 2.4}
    - {polygon: [114.6, 59, 121, 55.4, 121, 62.6], fill: white}
  # The sheet of the race.
  lesson-page:
    - {rect: [0, 0, 190, 252], fill: side}
    - {polygon: [0, 252, 2.5, 248.6, 5, 252], fill: accent, stroke: none, repeat: 38, step: [5, 0]}
    - {use: sumer-palm, at: [12, 10, 15]}
    - {use: sumer-palm, at: [178, 10, 15]}
    - {rect: [4, 20, 182, 43.5], round: 3, fill: light, repeat: 5, step: [0, 45.5]}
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
    - {use: coin-heads, at: [59, 49.4, 11.6]}
    - {use: coin-tails, at: [74, 49.4, 11.6]}
    - {use: coin-heads, at: [89, 49.4, 11.6]}
    - {use: coin-heads, at: [104, 49.4, 11.6]}
    - {polygon: [114.5, 45, 120, 49, 114.5, 53], fill: frame}
    - {line: [4, 28.4, 186, 28.4], stroke: frame}
    - {polygon: [23.5, 95.5, 41.5, 95.5, 40, 106.5, 22, 106.5], fill: ground, repeat: 4, step: [18, 0]}
    - {polygon: [107.5, 95.5, 125.5, 95.5, 124, 106.5, 106, 106.5], fill: ground, repeat: 4, step: [18, 0]}
    - {use: ur-tile-shell, at: [31.7, 97.9, 16]}
    - {use: ur-tile-shell, at: [49.7, 97.9, 16]}
    - {path: M37.7 93.5 Q64.7 78.5 83.5 95, fill: green, thick: 1.3, fixed: true}
    - {polygon: [85.7, 98.6, 80.9, 96, 85.9, 93], fill: green, fixed: true}
    - {use: ur-tile-shell, at: [133.7, 97.9, 16]}
    - {use: ur-tile-shell, at: [169.7, 97.9, 16]}
    - {polygon: [23.5, 141, 41.5, 141, 40, 152, 22, 152], fill: ground, repeat: 4, step: [18, 0]}
    - {polygon: [107.5, 141, 125.5, 141, 124, 152, 106, 152], fill: ground, repeat: 4, step: [18, 0]}
    - {use: ur-tile-shale, at: [31.7, 143.4, 16]}
    - {use: ur-tile-shell, at: [67.7, 143.4, 16]}
    - {path: M37.7 139 Q55.7 124 65.5 134.5, fill: green, thick: 1.3, fixed: true}
    - {polygon: [67.7, 138.1, 62.9, 135.5, 67.9, 132.5], fill: green, fixed: true}
    - {use: ur-tile-shale, at: [151.7, 143.4, 16]}
    - {path: M131 132.4 Q126.6 129.2 121.6 130, fill: red, thick: 1.3}
    - {polygon: [117.4, 131, 121.4, 127.2, 122.6, 132.8], fill: red}
    - {use: ur-tile-shell, at: [136, 133.4, 11], rotate: -20}
    - {path: M142.6 131.6 l2.6 1.6 M142.4 134.6 l1.8 1.2, stroke: red}
    - {path: M101.5 133 Q103.4 132.6 103.8 134.4 Q104.2 135.8 106.5 135.8 H115.5 Q117.8 135.8 118.2 134.4 Q118.6 132.6 120.5 133
        Q120 138.6 115.5 138.6 H106.5 Q102 138.6 101.5 133 Z, fill: accent}
    - {polygon: [23.5, 186.5, 41.5, 186.5, 40, 197.5, 22, 197.5], fill: ground, repeat: 4, step: [18, 0]}
    - {polygon: [107.5, 186.5, 125.5, 186.5, 124, 197.5, 106, 197.5], fill: ground, repeat: 4, step: [18, 0]}
    - {polygon: [59.5, 186.5, 77.5, 186.5, 76, 197.5, 58, 197.5], fill: blue, repeat: 2, step: [84, 0]}
    - {use: lesson-rosette, at: [67.7, 192, 16]}
    - {use: lesson-rosette, at: [151.7, 192, 16]}
    - {use: ur-tile-shell, at: [31.7, 188.9, 16]}
    - {path: M37.7 184.5 Q55.7 169.5 65.5 186, fill: green, thick: 1.3, fixed: true}
    - {polygon: [67.7, 189.6, 62.9, 187, 67.9, 184], fill: green, fixed: true}
    - {use: ur-tile-shell, at: [151.7, 187.3, 13]}
    - {use: coin-heads, at: [158.6, 177.6, 6.8], repeat: 2, step: [14.4, 0]}
    - {use: coin-tails, at: [165.8, 177.6, 6.8], repeat: 2, step: [14.4, 0]}
    - {polygon: [23.5, 232, 41.5, 232, 40, 243, 22, 243], fill: ground, repeat: 2, step: [18, 0]}
    - {polygon: [107.5, 232, 125.5, 232, 124, 243, 106, 243], fill: ground, repeat: 2, step: [18, 0]}
    - {polygon: [41.5, 232, 59.5, 232, 58, 243, 40, 243], fill: blue, repeat: 2, step: [84, 0]}
    - {use: lesson-rosette, at: [49.7, 237.5, 16]}
    - {use: lesson-rosette, at: [133.7, 237.5, 16]}
    - {use: ur-tile-shell, at: [31.7, 234.4, 16]}
    - {ellipse: [66.4, 237.5, 6.2, 5.4], fill: light, repeat: 2, step: [84, 0]}
    - {use: flag, at: [66.4, 237.3, 7.4], fill: white, repeat: 2, step: [84, 0]}
    - {use: lesson-temple, at: [84.6, 232, 22], repeat: 2, step: [84, 0]}
    - {path: M35 229 Q42 219 49 231 Q58 217 65.2 227.6, fill: green, thick: 1.3, fixed: true}
    - {polygon: [67.4, 231.4, 62.6, 228.8, 67.6, 225.8], fill: green, fixed: true}
    - {use: ur-tile-shell, at: [168.6, 222.9, 10]}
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
        - {at: [123, 43.6, 11.4, 11.4], panel: round, hue: yellow, text: "3"}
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
