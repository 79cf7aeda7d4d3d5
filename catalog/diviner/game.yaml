chapter: puzzles
players: {min: 1, more: true}
age: 6
minutes: 5
theme: antique
emblem: mind-reader
rules: diviner
pieces: {die: die}
page:
  steps: [throw, +sum, +reveal]
  special: [secret]
  verdicts: [turn-order, end]
diagrams:
  picture: {rule: secret, mat: secret}
  example:
    rule: reveal
    show: turns
    turns: ["3+5 = 14"]
extras:
  table:
    mat:
      size: [190, 164]
      scene: stage
      title: [95, 11, 124, 15]
      parts:
        - {at: [0, 0, 15.5, 15.5], squares: "6..20", panel: round, hue: [yellow, pink, blue], way: [[88.6, 123.8], [77, 110], [70.8, 93], [70.8, 75], [77, 58], [88.6, 44.2], [104.2, 35.1], [122, 32], [139.8, 35.1], [155.4, 44.2], [167, 58], [173.2, 75], [173.2, 93], [167, 110], [155.4, 123.8]]}
  secret:
    mat:
      size: [112, 80]
      card: true
      scene: crib
      parts:
        - {at: [5, 17, 30, 7], text: "{top}"}
        - {at: [5, 37, 30, 7], text: "{under}"}
        - {at: [38, 11, 40, 17], dice: [3, 5], hue: white}
        - {at: [38, 31, 40, 17], dice: [4, 2], hue: blue}
        - {at: [39, 51, 18, 11], text: "7"}
        - {at: [53, 51, 10, 11], text: "+"}
        - {at: [59, 51, 18, 11], text: "7"}
        - {at: [78, 49, 26, 14], text: "= 14", hue: black}
        - {at: [6, 67, 100, 7], text: "{opposites}"}
  prophecy:
    mat:
      size: [72, 80]
      card: true
      scene: prophecy
      parts:
        - {at: [6, 7, 60, 10], text: "{foreseen}", hue: black}
        - {at: [20, 32, 32, 24], text: "14", hue: black}
  wand:
    mat:
      name: "{wand}"
      size: [180, 34]
      card: true
      scene: wand-wrapper
      parts:
        - {at: [8, 27, 164, 4.6], text: "{roll}", hue: black}
pictures:
  mind-reader:
    - {use: lad-conjuring, at: [50, 50, 100], fill: blue}
  stage:
    - {rect: [0, 0, 190, 166], fill: purple-deep}
    - {polygon: [30, 0, 50, 0, 70, 150, 6, 150], fill: purple, stroke: none} # the spotlight
    - {rect: [0, 136, 190, 30], fill: brown}
    - {path: M0 145 H190 M0 155 H190, width: 1.4}
    - {ellipse: [38, 150, 32, 6], fill: yellow-pale, stroke: none}
    - {star: [30, 40, 3, 1.4], fill: yellow, width: 1.2}
    - {star: [52, 32, 2.2, 1], fill: yellow, width: 1.2}
    - {star: [44, 58, 2.6, 1.2], fill: yellow, width: 1.2}
    - {star: [72, 28, 2, 0.9], fill: yellow, width: 1.2}
    - {star: [60, 48, 1.8, 0.8], fill: yellow, width: 1.2}
    - {path: M-2 0 H26 Q24 50 6 74 Q11 100 11 140 Q8 142 5 140 Q2 142 -2 140 Z, fill: red} # the curtains
    - {path: M8 0 Q8 46 2 72 M17 0 Q16 48 4 73 M4 78 Q6 104 5 140, stroke: red-deep, inside: true}
    - {path: M0 0 H190 V10 a9.5 7 0 0 1 -19 0 a9.5 7 0 0 1 -19 0 a9.5 7 0 0 1 -19 0 a9.5 7 0 0 1 -19 0 a9.5 7 0 0 1 -19 0 a9.5 7 0 0 1 -19 0 a9.5 7 0 0 1 -19 0 a9.5 7 0 0 1 -19 0 a9.5 7 0 0 1 -19 0 a9.5 7 0 0 1 -19 0 Z, fill: red-deep}
    - {path: M0 75 H7, fill: yellow, thick: 2.4}
    - {use: mind-reader, at: [36, 119, 67]}
    - {path: M92 152 Q104 140 102 120 H142 Q140 140 152 152 Z, fill: yellow} # the crystal ball
    - {rect: [86, 150, 72, 7], round: 3, fill: yellow-deep}
    - {use: gem, at: [122, 139, 13]}
    - {circle: [122, 84, 42], fill: blue-pale}
    - {circle: [122, 84, 36], fill: white, stroke: none}
    - {path: M96 96 Q108 112 128 104 Q146 94 138 78 Q128 66 116 76 Q110 86 122 90, stroke: blue-pale, width: 12}
    - {star: [104, 64, 3, 1.4], fill: yellow, width: 1.2}
    - {star: [144, 66, 2.2, 1], fill: yellow, width: 1.2}
    - {star: [100, 84, 1.8, 0.8], fill: yellow, width: 1.2}
    - {use: farm-cat, at: [173, 144, 26]}
  crib:
    - {rect: [0, 0, 112, 80], fill: purple}
    - {rect: [3, 3, 106, 74], round: 3, fill: white}
    - {rect: [38.5, 8, 19, 55], round: 3, fill: yellow-pale, stroke: none, repeat: 2, step: [20, 0]}
    - {use: mind-reader, at: [91, 29, 33]}
  prophecy:
    - {rect: [0, 0, 72, 80], fill: purple-deep}
    - {star: [36, 45, 33, 24], points: 16, fill: yellow}
    - {path: M22 76 L27 62 H45 L50 76 Z, fill: yellow-deep}
    - {circle: [36, 44, 21], fill: blue-pale}
    - {path: M20 38 Q23 29 32 27, stroke: paper, width: 6}
    - {rect: [4, 5, 64, 14], round: 6, fill: white}
    - {star: [8, 72, 3, 1.4], fill: yellow, width: 1.2}
    - {star: [64, 72, 3, 1.4], fill: yellow, width: 1.2}
  wand-wrapper:
    - {rect: [0, 0, 180, 34], fill: white}
    - {rect: [22, 0, 136, 26], fill: purple-deep}
    - {star: [32, 7, 3.4, 1.5], fill: yellow, width: 1.2, repeat: 7, step: [19.4, 0]}
    - {star: [41.7, 19, 3.4, 1.5], fill: yellow, width: 1.2, repeat: 6, step: [19.4, 0]}
    - {rect: [19, 0, 3, 26], fill: yellow, repeat: 2, step: [139, 0]}
    - {line: [0, 26, 180, 26], width: 1.4}
