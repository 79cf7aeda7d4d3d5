chapter: dice
players: {min: 2, max: 6, more: true, solo: true}
age: 6
minutes: 20
theme: garden
emblem: ticket
rules: lottery
pieces:
  red-die: {form: die, colour: red}
  black-die: {form: die, colour: black}
needs: [covers]
page:
  steps: [throw, scoring]
diagrams:
  example:
    rule: scoring
    show: turns
    turns: ["2+1+5+6 = 2", "1+4+2+6 = 0"]
# The scene is drawn in millimetres.
pictures:
  lucky-balloon:
    - {path: M50 90 L44 99 H56 Z, fill: side}
    - {path: M50 92 C30 88 14 66 14 40 C14 -10 86 -10 86 40 C86 66 70 88 50 92 Z, fill: side}
    - {ellipse: [50, 38, 28, 22], fill: paper, stroke: none}
    - {path: M30 14 Q35 8 43 7, stroke: paper}
    - {star: [33, 68, 9, 4.6], fill: paper, width: 1.2}
    - {path: M50 85 C34 74 44 64 50 72 C56 64 66 74 50 85 Z, fill: paper, width: 1.2}
    - {circle: [67, 68, 6.6], fill: paper, width: 1.2}
  bunch:
    - {path: M12 46 V50 M29.7 43 V47 M47.5 42 V46 M65.3 43 V47 M83 46 V50, width: 1.6}
    - {path: M12 71.5 Q38 73 47.5 85 M29.7 68.5 Q42 74 47.5 85 M65.3 68.5 Q53 74 47.5 85 M83 71.5 Q57 73 47.5 85 M47.5 67 V104, width: 1.6}
    - {path: M47.5 85 l-4 -1.6 v4.4 Z M47.5 85 l4 -1.6 v4.4 Z, fill: yellow, width: 1.6} # a bow gathers the strings
    - {circle: [47.5, 85, 1], fill: yellow, width: 1.6}
    - {use: lucky-balloon, at: [12, 35, 24], fill: red}
    - {use: lucky-balloon, at: [29.7, 32, 24], fill: red}
    - {use: lucky-balloon, at: [47.5, 31, 24], fill: red}
    - {use: lucky-balloon, at: [65.3, 32, 24], fill: red}
    - {use: lucky-balloon, at: [83, 35, 24], fill: red}
    - {use: lucky-balloon, at: [12, 60, 24], fill: black}
    - {use: lucky-balloon, at: [29.7, 57, 24], fill: black}
    - {use: lucky-balloon, at: [47.5, 56, 24], fill: black}
    - {use: lucky-balloon, at: [65.3, 57, 24], fill: black}
    - {use: lucky-balloon, at: [83, 60, 24], fill: black}
  big-wheel:
    - {rect: [-2, -2, 99, 134], fill: blue-pale, stroke: none}
    - {path: M-2 104 Q30 94 60 106 T97 104 V132 H-2 Z, fill: green}
    - {path: M-2 116 Q48 110 97 116 V132 H-2 Z, fill: green-pale}
    - {path: M64 120 L75 94 L86 120, fill: white, thick: 1.4}
    - {circle: [75, 94, 14], width: 4}
    - {path: M61 94 H89 M68 81.9 L82 106.1 M82 81.9 L68 106.1}
    - {path: M85.5 93 h7 q0 5 -3.5 5 q-3.5 0 -3.5 -5 Z, fill: red}
    - {path: M78.5 105.1 h7 q0 5 -3.5 5 q-3.5 0 -3.5 -5 Z, fill: blue}
    - {path: M64.5 105.1 h7 q0 5 -3.5 5 q-3.5 0 -3.5 -5 Z, fill: yellow}
    - {path: M57.5 93 h7 q0 5 -3.5 5 q-3.5 0 -3.5 -5 Z, fill: green}
    - {path: M64.5 80.9 h7 q0 5 -3.5 5 q-3.5 0 -3.5 -5 Z, fill: orange}
    - {path: M78.5 80.9 h7 q0 5 -3.5 5 q-3.5 0 -3.5 -5 Z, fill: purple}
    - {circle: [75, 94, 2], fill: yellow}
    - {use: bunch, at: [50, 50, 100]}
    - {use: pal-waving, at: [35, 108, 39], fill: red}
    - {use: cat, at: [35, 99, 21.1]}
    - {use: gift, at: [11, 118, 14]}
  circus:
    - {rect: [-2, -2, 99, 134], fill: yellow-pale, stroke: none}
    - {path: M-2 104 Q30 94 60 106 T97 104 V132 H-2 Z, fill: green}
    - {path: M-2 116 Q48 110 97 116 V132 H-2 Z, fill: green-pale}
    - {path: M74 85 V77 L81 79 L74 81, fill: yellow}
    - {rect: [58, 99, 32, 20], fill: white}
    - {path: M60 99 h3 v21 h-3 Z M66 99 h3 v21 h-3 Z M79 99 h3 v21 h-3 Z M85 99 h3 v21 h-3 Z, fill: red, inside: true}
    - {path: M67 119 Q73 112 74 102 Q75 112 81 119 Z, fill: blue-deep}
    - {path: M56 100 Q69 94 74 84 Q79 94 92 100 Z, fill: red}
    - {use: elephant, at: [13, 113, 18]}
    - {use: bunch, at: [50, 50, 100]}
    - {use: pal-waving, at: [35, 108, 39], fill: blue}
    - {use: rabbit, at: [35, 99, 21.1]}
  roundabout:
    - {rect: [-2, -2, 99, 134], fill: purple-pale, stroke: none}
    - {path: M-2 104 Q30 94 60 106 T97 104 V132 H-2 Z, fill: green}
    - {path: M-2 116 Q48 110 97 116 V132 H-2 Z, fill: green-pale}
    - {path: M61 96 V116 M74 96 V116 M87 96 V116, fill: yellow, thick: 1}
    - {use: duck, at: [66.5, 108, 12]}
    - {use: car, at: [82, 109, 13]}
    - {rect: [57, 115, 34, 5], fill: purple, round: 2}
    - {path: M56 95 L74 82 L92 95 q-3 5 -6 0 q-3 5 -6 0 q-3 5 -6 0 q-3 5 -6 0 q-3 5 -6 0 q-3 5 -6 0 Z, fill: pink}
    - {path: M74 82 L68 95 M74 82 L80 95}
    - {star: [74, 80.5, 3.5, 1.7], fill: yellow}
    - {use: bunch, at: [50, 50, 100]}
    - {use: pal-waving, at: [35, 108, 39], fill: yellow}
    - {use: pig, at: [35, 99, 21.1]}
    - {use: drum, at: [11, 118, 14]}
  lottery-drum:
    - {rect: [-2, -2, 99, 134], fill: orange-pale, stroke: none}
    - {path: M-2 104 Q30 94 60 106 T97 104 V132 H-2 Z, fill: green}
    - {path: M-2 116 Q48 110 97 116 V132 H-2 Z, fill: green-pale}
    - {path: M74 98 L64 119 H84 Z, fill: green}
    - {path: M86 97 H90 V105, width: 5}
    - {circle: [74, 97, 13], fill: blue-pale}
    - {circle: [66, 102, 3.4], fill: red, inside: true}
    - {circle: [72, 106, 3.4], fill: black, inside: true}
    - {circle: [79, 105, 3.4], fill: yellow, inside: true}
    - {circle: [83, 99, 3.4], fill: red, inside: true}
    - {circle: [68, 92, 3.4], fill: black, inside: true}
    - {circle: [77, 90, 3.4], fill: green, inside: true}
    - {star: [74, 97.5, 3.6, 1.7], fill: yellow}
    - {rect: [61, 117, 26, 4], fill: green, round: 2}
    - {use: bunch, at: [50, 50, 100]}
    - {use: pal-waving, at: [35, 108, 39], fill: green}
    - {use: dog, at: [35, 99, 21.1]}
    - {use: cake, at: [11, 118, 14]}
  prize-stall:
    - {rect: [-2, -2, 99, 134], fill: pink-pale, stroke: none}
    - {path: M-2 104 Q30 94 60 106 T97 104 V132 H-2 Z, fill: green}
    - {path: M-2 116 Q48 110 97 116 V132 H-2 Z, fill: green-pale}
    - {rect: [59, 90, 31, 29], fill: purple-pale}
    - {use: teddy, at: [68, 102, 14]}
    - {use: ball, at: [82, 104, 9]}
    - {rect: [57, 108, 35, 12], fill: orange}
    - {star: [74.5, 114, 4.4, 2.1], fill: yellow}
    - {path: M60 83 H89 L92 91 q-3.5 5 -7 0 q-3.5 5 -7 0 q-3.5 5 -7 0 q-3.5 5 -7 0 q-3.5 5 -7 0 Z, fill: green}
    - {use: bunch, at: [50, 50, 100]}
    - {use: pal-waving, at: [35, 108, 39], fill: orange}
    - {use: cow, at: [35, 99, 21.1]}
    - {use: train, at: [11, 118, 14]}
  ice-cream-cart:
    - {rect: [-2, -2, 99, 134], fill: blue-pale, stroke: none}
    - {path: M-2 104 Q30 94 60 106 T97 104 V132 H-2 Z, fill: green}
    - {path: M-2 116 Q48 110 97 116 V132 H-2 Z, fill: green-pale}
    - {path: M84 104 V88, width: 4}
    - {path: M72 90 Q83 74 93 90 Z, fill: orange}
    - {use: ice-cream, at: [66, 96, 16]}
    - {use: ice-cream, at: [76, 98, 12]}
    - {rect: [58, 103, 31, 13], fill: pink, round: 2}
    - {circle: [66, 117, 4.5], fill: yellow}
    - {circle: [82, 117, 4.5], fill: yellow}
    - {use: bunch, at: [50, 50, 100]}
    - {use: pal-waving, at: [35, 108, 39], fill: purple}
    - {use: wolf, at: [35, 99, 21.1]}
    - {use: penguin, at: [11, 118, 14]}
extras:
  ticket:
    mat:
      size: [95, 130]
      card: true
      per-player: true
      scene: [big-wheel, circus, roundabout, lottery-drum, prize-stall, ice-cream-cart]
      title: [47.5, 10, 86, 12]
      parts:
        - {at: [0, 0, 15, 15], squares: "{numbers}", tile: none, way: [[12, 32.2], [29.7, 29.2], [47.5, 28.2], [65.3, 29.2], [83, 32.2]]}
        - {at: [0, 0, 15, 15], squares: "{numbers}", tile: none, way: [[12, 57.2], [29.7, 54.2], [47.5, 53.2], [65.3, 54.2], [83, 57.2]]}
