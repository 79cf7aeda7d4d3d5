chapter: puzzles
players: {min: 2, max: 6, more: true, solo: true}
age: 6
minutes: 30
theme: antique
emblem: sticks
rules: mikado
pieces:
  mikado: {form: band, colour: blue, rings: 5}
  mandarin: {form: band, colour: purple, rings: 4}
  bonze: {form: band, colour: orange, rings: 3}
  samurai: {form: band, colour: green, rings: 2}
  worker: {form: band, colour: red, rings: 1}
needs: [skewers, pens, pencil]
options:
  rounds: {sets: rules.rounds, min: 1, max: 99}
diagrams:
  heap: {rule: setup, show: position}
  turns: {rule: notation, show: turns, turns: [3 2 5, "0", 2 10 3* 3*, 20 5*]}
extras:
  pond:
    mat:
      size: [192, 264]
      scene: koi-pond
      title: [88, 8.4, 70, 11]
      parts:
        - {at: [74, 147, 44, 8], text: "{drop}", hue: black}
  guide:
    mat:
      size: [190, 183]
      scene: fuji
      title: [97, 10.5, 74, 15]
      parts:
        - {at: [8, 89, 174, 6], text: "{marking}", hue: black}
        - {at: [5, 97, 180, 77], sticks: true}
  scores:
    sheet:
      rows: {repeat: "{rounds}", height: 7}
pictures:
  fuji:
    - {rect: [0, 0, 190, 90], fill: pink-pale}
    - {circle: [128, 36, 16], fill: red}
    - {path: M40 68 Q78 52 90 25 H104 Q116 52 156 68 Z, fill: blue} # Mount Fuji
    - {path: M76 42 l9 -2 3 6 5 -6 5 7 4 -7 6 5 3 -5 8 2 V20 H76 Z, fill: white, inside: true}
    - {path: M52 44 h22 M60 48.5 h22 M116 51 h26, fill: white, thick: 3.5, width: 1}
    - {rect: [0, 66, 190, 120], fill: blue-pale}
    - {path: M156 72 L157.5 42 M176 72 L174.5 42, fill: red, thick: 2.6} # a gate in the lake
    - {rect: [151, 49, 30, 2.6], fill: red}
    - {path: M148 38 Q166 43 184 38 L181 44 Q166 46 151 44 Z, fill: red}
    - {path: M147 36 Q166 41 185 36 L184 39 Q166 44 148 39 Z, fill: black}
    - {path: M0 62 Q30 56 58 70 L40 78 H0 Z, fill: green}
    - {rect: [17, 56, 18, 8], fill: white}
    - {rect: [24, 59, 4, 5], fill: red}
    - {path: M10 55 Q17 55 19 51 H33 Q35 55 42 55 Q26 60 10 55 Z, fill: red-deep}
    - {rect: [19, 46, 14, 8], fill: white}
    - {rect: [24, 49, 4, 5], fill: red}
    - {path: M12 45 Q19 45 21 41 H31 Q33 45 40 45 Q26 50 12 45 Z, fill: red-deep}
    - {rect: [21, 36, 10, 8], fill: white}
    - {rect: [24, 39, 4, 5], fill: red}
    - {path: M14 35 Q21 35 23 31 H29 Q31 35 38 35 Q26 40 14 35 Z, fill: red-deep}
    - {line: [26, 31, 26, 25], fill: yellow, thick: 0.8}
    - {path: M-2 16 Q14 16 24 9 T46 6 M12 15 Q14 22 9 27 M26 8 Q34 14 42 17, fill: brown, thick: 1.6} # a cherry branch
    - {use: cherry-blossom, at: [8, 14, 9]}
    - {use: cherry-blossom, at: [18, 10, 10]}
    - {use: cherry-blossom, at: [9, 26, 8]}
    - {use: cherry-blossom, at: [31, 8, 9]}
    - {use: cherry-blossom, at: [42, 17, 9]}
    - {use: cherry-blossom, at: [46, 7, 7]}
    - {use: cherry-blossom, at: [30, 17, 6]}
    - {use: cherry-blossom, at: [52, 29, 4]}
    - {use: cherry-blossom, at: [8, 41, 4]}
    - {use: goose-flying, at: [160, 14, 17], flip: true}
    - {use: goose-flying, at: [177, 23, 13], flip: true}
    - {use: boat, at: [143, 65, 12]}
    - {path: M-11 82 a11 11 0 0 1 22 0 v6 h-22 z, fill: blue, stroke: blue-deep, repeat: 11, step: [20, 0]}
    - {path: M-8 82 a8 8 0 0 1 16 0 m-3 0 a5 5 0 0 0 -10 0, stroke: white, width: 3, repeat: 11, step: [20, 0]}
    - {path: M-21 90 a11 11 0 0 1 22 0 v6 h-22 z, fill: blue, stroke: blue-deep, repeat: 11, step: [20, 0]}
    - {path: M-18 90 a8 8 0 0 1 16 0 m-3 0 a5 5 0 0 0 -10 0, stroke: white, width: 3, repeat: 11, step: [20, 0]}
    - {rect: [0, 90, 190, 96], fill: blue}
    - {rect: [3, 86, 184, 92], fill: white} # the scroll
    - {rect: [1.5, 83, 187, 4], round: 2, fill: red, repeat: 2, step: [0, 93]}
  koi-pond:
    - {use: tea-garden, at: [61.6, 61.6, 123.2]}
    - {rect: [0, 39, 192, 225], fill: yellow-pale} # raked gravel
    - {path: M0 45 q12 -4 24 0 t24 0 t24 0 t24 0 t24 0 t24 0 t24 0 t24 0, stroke: yellow-deep, width: 1.4, repeat: 37, step: [0, 6], inside: true, texture: true}
    - {circle: [96, 146, 89], fill: green}
    - {circle: [96, 146, 84], fill: grey-pale}
    - {circle: [96, 146, 78], fill: blue-pale}
    - {circle: [96, 146, 68], stroke: white, width: 5}
    - {circle: [96, 146, 48], stroke: white, width: 5}
    - {circle: [96, 146, 36], stroke: white, width: 5}
    - {path: M174.0 146.0 L180.0 146.0 M171.3 166.2 L177.1 167.7 M163.5 185.0 L168.7 188.0 M151.2 201.2 L155.4 205.4 M135.0 213.5 L138.0 218.7 M116.2 221.3 L117.7 227.1
        M96.0 224.0 L96.0 230.0 M75.8 221.3 L74.3 227.1 M57.0 213.5 L54.0 218.7 M40.8 201.2 L36.6 205.4 M28.5 185.0 L23.3 188.0 M20.7 166.2 L14.9 167.7
        M18.0 146.0 L12.0 146.0 M20.7 125.8 L14.9 124.3 M28.5 107.0 L23.3 104.0 M40.8 90.8 L36.6 86.6 M57.0 78.5 L54.0 73.3 M75.8 70.7 L74.3 64.9
        M96.0 68.0 L96.0 62.0 M116.2 70.7 L117.7 64.9 M135.0 78.5 L138.0 73.3 M151.2 90.8 L155.4 86.6 M163.5 107.0 L168.7 104.0 M171.3 125.8 L177.1 124.3}
    - {use: koi, at: [86, 90, 46], rotate: -10}
    - {use: koi, at: [145, 118, 32], rotate: 60}
    - {use: koi, at: [143, 179, 46], rotate: 125}
    - {use: koi, at: [77, 200, 36], rotate: -160}
    - {use: koi, at: [39, 146, 46], rotate: -90}
    - {circle: [96, 146, 27], fill: green-pale}
    - {use: water-lily, at: [96, 134, 24]}
    - {use: lily-pad, at: [50, 102, 20]}
    - {use: frog, at: [50, 99, 14]}
    - {use: lily-pad, at: [112, 208, 16], rotate: 120}
    - {use: lily-pad, at: [160, 142, 15], rotate: 200}
    - {use: water-lily, at: [48, 186, 18]}
    - {use: pond-dragonfly, at: [120, 86, 14], rotate: 30}
    - {path: M0 226 Q22 222 40 240 Q52 252 50 264 H0 Z M192 226 Q170 222 152 240 Q140 252 142 264 H192 Z, fill: green-deep}
    - {ellipse: [68, 253, 10, 5.5], fill: grey, repeat: 3, step: [28, 0]}
    - {use: snail, at: [96, 246, 13]}
    - {rect: [18, 238, 8, 18], fill: grey} # a stone lantern
    - {rect: [12, 255, 20, 4], round: 1.5, fill: grey}
    - {rect: [14, 226, 16, 12], fill: grey-pale}
    - {rect: [18, 229, 8, 7], fill: yellow}
    - {rect: [11, 237, 22, 3], round: 1.5, fill: grey}
    - {path: M7 226 Q17 224 22 216 Q27 224 37 226 Q22 231 7 226 Z, fill: grey}
    - {use: rabbit-sitting, at: [170, 243, 28], flip: true}
    - {use: cherry-blossom, at: [13, 68, 8]}
    - {use: cherry-blossom, at: [26, 62, 6]}
    - {use: cherry-blossom, at: [176, 68, 7]}
