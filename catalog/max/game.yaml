chapter: dice
players: {min: 2, max: 6, more: true}
age: 8
minutes: 15
theme: garden
emblem: cup
rules: max
pieces: {die: die, token: token}
needs: [cup, pencil]
page:
  turn: [+ranks]
  steps: [throw, call, doubt]
  special: [turn-order, best-call, +unbeaten]
  goes-with: {ranks: call, unbeaten: call}
diagrams:
  example:
    rule: doubt
    show: turns
    turns: ["3+5 53", "4+1 62", "doubt = 0", "4+4 44", "doubt = 2"]
options:
  rounds: {sets: rules.values.reveals, min: 1, max: 1000}
extras:
  calls:
    mat:
      size: [190, 165]
      scene: bluffers
      title: [95, 10, 90, 15]
      parts:
        - {at: [58, 25, 12, 12], text: "?"}
        - {at: [115, 25, 22, 12], text: "66!"}
        - {at: [168, 10, 14, 12], text: "?!"}
        - {at: [78, 82, 16, 7.5], dice: [3, 1], hue: white}
        - {at: [12, 96, 166, 7], text: "{ladder}"}
        - {at: [9, 104, 172, 54], squares: "{calls}", columns: 7, hue: blue, marked: 21}
        - {at: [157.3, 140.9, 22.8, 16.2], panel: box, hue: red}
        - {at: [159, 142.6, 19.4, 7], text: "21", hue: black}
        - {at: [159, 149.4, 19.4, 5.6], text: "{best}", hue: black}
  coaster:
    mat:
      size: [84, 84]
      card: true
      scene: place-mat
      parts:
        - {at: [20, 29, 44, 20], dice: [2, 1], hue: white}
        - {at: [22, 52, 40, 14], text: "{best}"}
  scores:
    sheet:
      rows: {repeat: "{reveals}", height: 7}
      total: false
pictures:
  bluffers:
    - {rect: [0, 0, 190, 100], fill: yellow-pale}
    - {path: M4 0h7v80h-7z M20 0h7v80h-7z M36 0h7v80h-7z M52 0h7v80h-7z M68 0h7v80h-7z M84 0h7v80h-7z M100 0h7v80h-7z M116 0h7v80h-7z M132 0h7v80h-7z M148 0h7v80h-7z M164 0h7v80h-7z M180 0h7v80h-7z, fill: orange-pale, stroke: none}
    - {rect: [5, 5, 26, 22], fill: blue-deep} # a window
    - {use: moon, at: [11.5, 15, 10]}
    - {star: [26, 11, 2, 0.9], fill: yellow, width: 1.2}
    - {star: [23, 21, 1.6, 0.7], fill: yellow, width: 1.2}
    - {path: M5 5 h26 v22 h-26 Z M18 5 v22, fill: brown, thick: 1.2}
    - {path: M20 82 Q18 58 34 58 Q50 58 48 82 Z, fill: green}
    - {path: M81 82 Q79 58 95 58 Q111 58 109 82 Z, fill: red}
    - {path: M144 82 Q142 58 158 58 Q174 58 172 82 Z, fill: blue}
    - {path: M56 35 l-3 8 9 -5, fill: white}
    - {ellipse: [64, 31, 11, 8], fill: white, join: true}
    - {path: M116 36 l-4 8 11 -5, fill: white}
    - {ellipse: [126, 31, 14, 10], fill: white, join: true}
    - {path: M170 22 l-3 8 9 -6, fill: white}
    - {ellipse: [175, 16, 11, 9], fill: white, join: true}
    - {path: M-2 78 Q95 68 192 78 V170 H-2 Z, fill: red-pale} # the cloth
    - {path: M3 60h8v110h-8z M19 60h8v110h-8z M35 60h8v110h-8z M51 60h8v110h-8z M67 60h8v110h-8z M83 60h8v110h-8z M99 60h8v110h-8z M115 60h8v110h-8z M131 60h8v110h-8z M147 60h8v110h-8z M163 60h8v110h-8z M179 60h8v110h-8z, fill: white, stroke: none, inside: true}
    - {ellipse: [96, 86.5, 26, 6], fill: green}
    - {path: M23 65 Q13 73 15 78 Q17 81 25 81 M45 65 Q55 73 53 78 Q51 81 43 81, fill: green, thick: 6.5} # the arms
    - {path: M84 65 Q74 70 73 75 Q74 77 79 76.5 M106 64 Q119 64 123 70 Q123 74 119 75, fill: red, thick: 6.5}
    - {path: M148 66 Q138 69 135 59 M169 65 Q179 73 177 78 Q175 81 167 81, fill: blue, thick: 6.5}
    - {use: cat, at: [34, 47, 35], rotate: 8}
    - {use: wolf, at: [95, 47, 35]}
    - {use: pig, at: [158, 47, 35], rotate: -8}
    - {use: lifted-cup, at: [107, 79, 22], rotate: 28}
    - {use: resting-paw, at: [116, 75.5, 10], fill: grey, flip: true}
    - {use: resting-paw, at: [83, 76.3, 10], fill: grey}
    - {use: resting-paw, at: [28, 81, 10], fill: orange}
    - {use: resting-paw, at: [40, 81, 10], fill: orange, flip: true}
    - {use: resting-paw, at: [134.2, 55, 10], fill: pink, rotate: -100}
    - {use: resting-paw, at: [164, 81, 10], fill: pink, flip: true}
    - {use: cocoa, at: [63, 85, 13]}
    - {use: cake, at: [137, 83, 16]}
    - {use: coin, at: [18, 89, 7]}
    - {use: coin, at: [153, 87, 7]}
    - {rect: [6, 94, 178, 66], round: 4, fill: white}
  lifted-cup:
    - {path: M14 82 L26 12 Q50 2 74 12 L86 82 Z, fill: brown}
    - {path: M10 58 Q50 42 90 58 V70 Q50 54 10 70 Z, fill: yellow, inside: true}
    - {path: M26 22 Q50 12 74 22, stroke: brown-deep}
    - {ellipse: [50, 82, 38, 13], fill: brown-pale}
    - {ellipse: [50, 82, 31, 8.5], fill: brown-deep}
  resting-paw:
    - {ellipse: [50, 50, 46, 38], fill: side}
    - {path: M66 37 H92 M66 63 H92, width: 2}
  place-mat:
    - {rect: [0, 0, 84, 84], fill: red-pale}
    - {path: M6 0h8v84h-8z M22 0h8v84h-8z M38 0h8v84h-8z M54 0h8v84h-8z M70 0h8v84h-8z, fill: white, stroke: none}
    - {star: [42, 42, 40, 37], points: 28, fill: green}
    - {circle: [42, 42, 33], fill: green-pale}
    - {use: crown, at: [42, 20, 15]}
