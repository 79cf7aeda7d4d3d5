chapter: dice
players: {min: 2, max: 6, more: true}
age: 7
minutes: 10
theme: garden
emblem: fellow-and-cat
rules: {extends: bonhomme, stock: {token: null, fellow: 1}}
pieces:
  die: die
  fellow: {form: pawn, picture: dancing-fellow, colour: yellow}
needs: [pencil]
page:
  setup: [+rounds setup]
  steps: [throw, +target, scoring]
  goes-with: {target: scoring}
diagrams:
  example:
    rule: scoring
    show: turns
    players: 3
    turns: ["4+3+3 = 0", "2+2+3 = 3", "6+4+2 = 4"]
options:
  rounds: {sets: rules.rounds, min: 1, max: 1000}
# A cat copies the fellow step for step, and a mouse copies the cat. The music hall is drawn in millimetres.
pictures:
  dancer-legs:
    - {path: M54 68 Q57 80 55 92 M46 68 L36 77 L41 85, fill: side, thick: 8.5, width: 2}
  dancer-coat:
    - {path: M60 58 Q71 68 70 82 Q60 78 55 68 Z, fill: blue-deep, width: 2}
    - {path: M40 49 Q28 52 23 40 M60 49 Q68 52 74 60, fill: blue, thick: 7, width: 2}
    - {path: M41 42 H59 Q68 54 65 66 Q60 74 50 74 Q40 74 35 66 Q32 54 41 42 Z, fill: blue, width: 2}
    - {path: M43 42 H57 Q60 58 59 76 H41 Q40 58 43 42 Z, fill: yellow, inside: true, width: 2}
    - {path: M43 43 L38 49 L42 52 L39 54 L45 60 Z, fill: blue-deep, mirror: true, width: 1.5}
    - {circle: [50, 56, 1.1], fill: ink, stroke: none, repeat: 3, step: [0, 6]}
    - {path: M50 47.5 L43 44 V52 Z, fill: red, mirror: true, width: 1.8}
    - {circle: [50, 47.5, 2], fill: red, width: 1.8}
    - {path: M79 97 L76 55 Q76 50 80 50 Q84 50 84 54.5, fill: brown, thick: 2.4, width: 1.8} # the cane
    - {rect: [71.5, 57.5, 9.5, 8.5], round: 3.8, fill: white, width: 1.8}
    - {path: M77 60.4 H81 M77 63.2 H81, width: 1.3}
    - {path: M21 36 L16.5 32 M21.5 35 L19.5 29 M23 35 L24 29 M24 37 L28 34.5, fill: white, thick: 2.6, width: 1.8}
    - {circle: [22.3, 36.3, 3.9], fill: white, join: true, width: 1.8}
  dancer-hat:
    - {path: M28 76 L22 18 Q50 8 78 18 L72 76 Z, fill: black, width: 2}
    - {rect: [10, 54, 80, 18], fill: red, stroke: none, inside: true}
    - {path: M6 68 Q50 80 94 68 Q96 86 50 87 Q4 86 6 68 Z, fill: black, width: 2}
  fellow-face:
    - {circle: [15, 54, 8], fill: orange-pale, mirror: true, width: 2}
    - {ellipse: [50, 52, 35, 37], fill: orange-pale, width: 2}
    - {path: M12 48 Q22 44 25 24 H10 Z, fill: brown, mirror: true, inside: true, width: 1.5}
    - {ellipse: [38, 45, 7.5, 8.5], fill: white, mirror: true, width: 1.5}
    - {ellipse: [35, 45.5, 4, 5], fill: ink, stroke: none, repeat: 2, step: [24, 0]}
    - {circle: [36.4, 43.4, 1.4], fill: paper, stroke: none, repeat: 2, step: [24, 0]}
    - {path: M30 32 Q37 27 44 31 M56 33 Q63 31 70 35, width: 2.4}
    - {ellipse: [25, 59, 6, 4], fill: pink, stroke: none, mirror: true}
    - {path: M38 68 H62 Q60 83 50 83 Q40 83 38 68 Z, fill: red-deep, width: 1.5}
    - {ellipse: [50, 83, 8, 5], fill: pink, stroke: none, inside: true}
    - {path: M50 61 Q42 57 35 64 Q28 68 24 62 Q24 75 37 73 Q46 72 50 67 Z, fill: brown, mirror: true, width: 1.5}
    - {ellipse: [50, 57, 7, 6], fill: pink, width: 1.5}
  dancing-fellow:
    - {use: dancer-legs, fill: purple}
    - {path: M50 91 H59 Q69 91 69 97.5 H50 Z M45 83 L47 89 L31 95 Q28 89 37 85.5 Z, fill: black, width: 2}
    - {use: dancer-coat}
    - {use: fellow-face, at: [50, 30, 38], rotate: 5}
    - {use: dancer-hat, at: [52, 10.5, 27], rotate: 8}
  dancing-cat:
    - {path: M42 66 Q26 74 22 64 Q20 58 25 56, fill: orange, thick: 4.6, width: 2} # the tail
    - {use: dancer-legs, fill: orange}
    - {path: M51 80 h5 M51.5 85 h5 M39 71 l3 3, stroke: orange-deep, width: 3}
    - {path: M50 94 Q50 89 57 90 Q67 90 67 97.5 H52 Q50 97.5 50 94 Z M46 85 Q43 81 37 85 Q29 88 32 94 L44 90 Q47 88 46 85 Z, fill: white, width: 2}
    - {path: M60 97.5 v-3 M63.4 97.5 v-3 M35 93 l-1 -3 M38.2 92 l-1 -3, width: 1.3}
    - {use: dancer-coat}
    - {use: pairs-cat-head, at: [49, 29, 39], rotate: 5}
    - {use: dancer-hat, at: [51, 11, 22], rotate: 8}
  dancing-mouse:
    - {path: M42 68 Q24 76 20 64 Q18 56 25 55, stroke: pink-deep, width: 3}
    - {use: dancer-legs, fill: grey}
    - {ellipse: [59, 94, 9, 4], fill: pink, width: 2}
    - {ellipse: [38, 89, 9, 4], rotate: -20, fill: pink, width: 2}
    - {use: dancer-coat}
    - {circle: [34, 15, 10], fill: grey, mirror: true, width: 2}
    - {circle: [34, 15, 6], fill: pink, stroke: none, mirror: true}
    - {ellipse: [50, 30, 17, 15], fill: grey, width: 2}
    - {circle: [43.5, 27, 2.4], fill: ink, stroke: none, mirror: true}
    - {path: M43 37 Q50 43 57 37 M38 33 L29 32 M62 33 L71 32, width: 1.6}
    - {circle: [50, 33.5, 3], fill: pink, width: 1.4}
    - {use: dancer-hat, at: [51, 9, 23], rotate: 8}
  fellow-and-cat:
    - {use: fellow-face, at: [71, 54, 64], rotate: 6}
    - {use: dancer-hat, at: [75, 20, 46], rotate: 8}
    - {use: pairs-cat-head, at: [30, 70, 58], rotate: -4}
    - {use: dancer-hat, at: [29, 42, 34], rotate: -4}
  quavers:
    - {path: M34 76 V22 L82 10 V64, stroke: side, width: 4}
    - {path: M34 20 L82 8 V24 L34 36 Z, fill: side, stroke: none}
    - {ellipse: [21, 77, 16, 12], fill: side, stroke: none, repeat: 2, step: [48, -12]}
  music-hall:
    - {rect: [-2, -2, 176, 144], fill: purple-pale, stroke: none}
    - {circle: [86, 58, 46], fill: yellow-pale, stroke: none}
    - {path: M-2 -2 H46 Q46 34 29 54 Q32 66 32 82 H-2 Z M174 -2 H126 Q126 34 143 54 Q140 66 140 82 H174 Z, fill: red} # the curtains
    - {path: M39 0 Q39 30 26 52 M29 0 Q30 30 21 50 M17 0 Q19 30 14 50 M6 0 V50, stroke: red-deep}
    - {path: M133 0 Q133 30 146 52 M143 0 Q142 30 151 50 M155 0 Q153 30 158 50 M166 0 V50, stroke: red-deep}
    - {path: M-2 -2 V7 q11 9 22 0 q11 9 22 0 q11 9 22 0 q11 9 22 0 q11 9 22 0 q11 9 22 0 q11 9 22 0 q11 9 22 0 V-2 Z, fill: red-deep}
    - {path: M-2 7 q11 9 22 0 q11 9 22 0 q11 9 22 0 q11 9 22 0 q11 9 22 0 q11 9 22 0 q11 9 22 0 q11 9 22 0, fill: gold, thick: 1.2}
    - {rect: [-2, 76, 176, 68], fill: blue-deep}
    - {path: M33 76 H139 A56.6 56.6 0 0 1 33 76 Z, fill: brown-pale} # the boards
    - {path: M44 76 L28 114 M58 76 L47 114 M72 76 L66 114 M86 76 V114 M100 76 L106 114 M114 76 L125 114 M128 76 L144 114, stroke: brown, inside: true, width: 1.6}
    - {ellipse: [68, 90.5, 11, 2], fill: brown, stroke: none, repeat: 2, step: [43, 0], texture: true}
    - {path: M32.6 48 L2.9 43.6 A84 84 0 1 0 169.1 43.6 L139.4 48 A54 54 0 1 1 32.6 48 Z, fill: red-deep} # the piano
    - {path: M30.3 50.1 L4.4 47.4 A82 82 0 1 0 167.6 47.4 L141.7 50.1 A56 56 0 1 1 30.3 50.1 Z, fill: white}
    - {path: M6.9 47.7 L4.4 47.4 A82 82 0 0 0 25.1 110.9 L26.9 109.2 A79.5 79.5 0 0 1 6.9 47.7 Z, fill: blue}
    - {path: M26.9 109.2 L25.1 110.9 A82 82 0 0 0 86 138 L86 135.5 A79.5 79.5 0 0 1 26.9 109.2 Z, fill: green}
    - {path: M86 135.5 L86 138 A82 82 0 0 0 146.9 110.9 L145.1 109.2 A79.5 79.5 0 0 1 86 135.5 Z, fill: yellow}
    - {path: M145.1 109.2 L146.9 110.9 A82 82 0 0 0 167.6 47.4 L165.1 47.7 A79.5 79.5 0 0 1 145.1 109.2 Z, fill: orange}
    - {path: M30.3 61.9 L4.4 64.6 M32.7 73.3 L8 81.3 M37.5 84 L15 97 M44.4 93.5 L25.1 110.9 M53.1 101.3 L37.8 122.3}
    - {path: M63.2 107.2 L52.6 130.9 M74.4 110.8 L69 136.2 M86 112 L86 138 M97.6 110.8 L103 136.2 M108.8 107.2 L119.4 130.9}
    - {path: M118.9 101.3 L134.2 122.3 M127.6 93.5 L146.9 110.9 M134.5 84 L157 97 M139.3 73.3 L164 81.3 M141.7 61.9 L167.6 64.6}
    - {path: M30.1 59.1 L20.1 60.1 L20.7 65.6 L30.7 64.6 Z M32 70.7 L22.4 73.7 L24.1 79 L33.6 75.9 Z, fill: black}
    - {path: M42.6 91.4 L35.1 98.1 L38.8 102.2 L46.3 95.5 Z M50.9 99.6 L45 107.7 L49.5 111 L55.3 102.9 Z M60.8 106 L56.7 115.1 L61.7 117.4 L65.7 108.2 Z, fill: black}
    - {path: M83.3 111.9 L83.2 121.9 L88.8 121.9 L88.7 111.9 Z M95 111.3 L97 121.1 L102.4 119.9 L100.3 110.1 Z, fill: black}
    - {path: M116.7 102.9 L122.5 111 L127 107.7 L121.1 99.6 Z M125.7 95.5 L133.2 102.2 L136.9 98.1 L129.4 91.4 Z M133.1 86.3 L141.7 91.4 L144.5 86.6 L135.8 81.6 Z, fill: black}
    - {path: M141.3 64.6 L151.3 65.6 L151.9 60.1 L141.9 59.1 Z, fill: black}
    - {path: M12 12 V20 M33 12 V20 M139 12 V20 M160 12 V20, stroke: gold, width: 3.4} # the signs
    - {path: M41 17 H9 L2.5 28 L9 39 H41 Z M131 17 H163 L169.5 28 L163 39 H131 Z, fill: white}
    - {use: dancing-cat, at: [63, 55, 74]}
    - {use: dancing-fellow, at: [105.5, 55, 74]}
    - {use: dancing-mouse, at: [91, 99, 20.5]}
    - {use: quavers, at: [86, 27, 8], fill: purple-deep, rotate: -10}
    - {use: quavers, at: [128, 46, 6.5], fill: purple-deep, rotate: 10}
    - {use: quavers, at: [7, 108, 7], fill: yellow, rotate: -12}
    - {use: quavers, at: [165, 108, 7], fill: yellow, rotate: 12}
    - {use: die-tumbling, at: [14, 127, 17], rotate: -14}
    - {use: die-tumbling, at: [158, 127, 17], rotate: 14}
    - {star: [31, 132, 3.4, 1.5], fill: yellow, stroke: none, repeat: 2, step: [110, 0]}
extras:
  pot:
    mat:
      size: [172, 142]
      scene: music-hall
      title: [86, 9, 84, 13]
      parts:
        - {at: [8, 18, 32, 13], text: "+1"}
        - {at: [8.5, 31, 31, 5], text: "{below}"}
        - {at: [132, 18, 32, 13], text: "+2"}
        - {at: [132.5, 31, 31, 5], text: "{above}"}
        - at: [0, 0, 14, 14]
          squares: 3..18
          tile: none
          way: [[13.2, 56], [14.8, 71.1], [19.5, 85.6], [27.1, 98.8], [37.3, 110.1], [49.6, 119], [63.5, 125.2], [78.4, 128.4],
            [93.6, 128.4], [108.5, 125.2], [122.4, 119], [134.7, 110.1], [144.9, 98.8], [152.5, 85.6], [157.2, 71.1], [158.8, 56]]
  scores:
    sheet:
      columns: "{target}"
      rows: {repeat: "{rounds}"}
