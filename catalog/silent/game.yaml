chapter: dice
players: {min: 2, max: 6, more: true, solo: true}
age: 5
minutes: 15
theme: garden
emblem: mouse
rules:
  extends: silent
  stock:
    red-mouse: (players + 5) / 6
    blue-mouse: (players + 4) / 6
    yellow-mouse: (players + 3) / 6
    green-mouse: (players + 2) / 6
    orange-mouse: (players + 1) / 6
    purple-mouse: players / 6
pieces:
  die: die
  red-mouse: {form: pawn, picture: mouse, colour: red, size: 20}
  blue-mouse: {form: pawn, picture: mouse, colour: blue, size: 20}
  yellow-mouse: {form: pawn, picture: mouse, colour: yellow, size: 20}
  green-mouse: {form: pawn, picture: mouse, colour: green, size: 20}
  orange-mouse: {form: pawn, picture: mouse, colour: orange, size: 20}
  purple-mouse: {form: pawn, picture: mouse, colour: purple, size: 20}
page:
  steps: [throw, scoring]
  special: [silence]
diagrams:
  picture: {rule: setup, mat: kitchen}
  example:
    rule: silence
    show: turns
    turns: ["1 = 1", "4 = 0", "2 = 2", "1: speaks = 0"]
# The scene is drawn in millimetres.
pictures:
  mouse:
    - {path: M36 82 Q10 90 12 70 Q14 60 6 56, stroke: pink-deep, width: 3.4}
    - {ellipse: [40, 94, 9, 4], fill: pink, mirror: true}
    - {path: M31 90 Q30 52 50 52 Q70 52 69 90 Z, fill: side}
    - {circle: [24, 19, 16], fill: grey-pale, mirror: true}
    - {circle: [24, 19, 9.5], fill: pink, stroke: none, mirror: true}
    - {path: M50 17 C72 17 78 34 74 44 Q66 60 50 62 Q34 60 26 44 C22 34 28 17 50 17 Z, fill: grey-pale}
    - {ellipse: [40, 36, 3.2, 4], fill: ink, stroke: none, mirror: true}
    - {path: M36 47 L18 45 M37 51 L20 56, mirror: true, width: 1.6}
    - {circle: [50, 45, 4], fill: pink}
    - {path: M66 70 Q62 78 54 68, fill: side, thick: 6}
    - {path: M51 64 V53, fill: pink, thick: 3.4} # a finger on its lips
    - {circle: [52.5, 65, 4.5], fill: pink, join: true}
  cheese:
    - {path: M6 52 L62 20 Q88 28 94 48 V82 H6 Z, fill: yellow}
    - {path: M6 52 L94 48}
    - {circle: [28, 67, 7], fill: orange}
    - {circle: [58, 70, 5], fill: orange}
    - {circle: [78, 62, 6], fill: orange}
    - {ellipse: [60, 37, 8, 4], fill: orange}
  zed:
    - {path: M20 20 H80 L20 80 H80, stroke: blue-deep, width: 9}
  kitchen:
    - {rect: [-2, -2, 270, 196], fill: orange-pale, stroke: none}
    - {path: M-2 58 H268 M-2 76 H268 M-2 94 H268 M-2 112 H268 M-2 130 H268 M-2 148 H268 M-2 166 H268 M-2 184 H268, stroke: orange}
    - {rect: [-2, -2, 270, 42], fill: blue-pale}
    - {path: M8 0 V35 M22 0 V35 M36 0 V35 M50 0 V35 M64 0 V35 M78 0 V35 M92 0 V35 M106 0 V35 M120 0 V35 M134 0 V35 M148 0 V35 M162 0 V35 M176 0 V35 M190 0 V35 M204 0 V35 M218 0 V35 M232 0 V35 M246 0 V35 M260 0 V35, stroke: paper, width: 16}
    - {rect: [-2, 35, 270, 6], fill: white}
    - {rect: [192, 5, 40, 25], fill: blue-deep}
    - {path: M202 9 A7 7 0 1 0 209 19 A6 6 0 0 1 202 9 Z, fill: yellow}
    - {star: [222, 13, 3, 1.4], fill: yellow}
    - {star: [226, 23, 2, 1], fill: yellow}
    - {path: M212 5 V30, fill: white, thick: 1.2}
    - {path: M188 4 H198 Q196 18 190 22 L192 32 H188 Z M236 4 H226 Q230 18 234 22 L232 32 H236 Z, fill: red}
    - {circle: [251, 17, 9], fill: white}
    - {path: M251 11 V17 L253 11.5, width: 4}
    - {path: M5 41 V28 C5 2 45 2 45 28 V41 Z, fill: brown}
    - {path: M8 41 V28 C8 6 42 6 42 28 V41 Z, fill: black}
    - {use: mouse, at: [25, 29, 23], fill: pink}
    - {path: M25 60 H224 Q250 64 246 108 Q250 168 216 168 H30, fill: white, thick: 5}
    - {ellipse: [122, 120, 90, 27], fill: purple} # the rug
    - {ellipse: [122, 120, 85, 23], fill: purple-pale}
    - {path: M88 128 C80 82 172 72 180 116 Q182 136 160 136 H100 Z, fill: orange} # the cat
    - {path: M122 86 q6 10 2 20 M138 84 q6 12 2 22 M154 86 q5 10 1 19 M170 96 q0 7 -5 12, fill: orange-deep, stroke: none, thick: 3, inside: true}
    - {path: M142 133 Q138 114 158 114}
    - {path: M179.6 114 C184 134 174 142 154 142 H130 A4.5 4.5 0 0 1 130 133 H154 Q168 133 171 123, fill: orange} # its tail
    - {path: M136 142 H130 A4.5 4.5 0 0 1 130 133 H136 l-2 2.25 l2 2.25 l-2 2.25 Z, fill: white}
    - {path: M70 106 L69 85 L86 95 Z M112 106 L113 85 L96 95 Z, fill: orange}
    - {path: M73 99 L72.5 91 L79 95 Z M109 99 L109.5 91 L103 95 Z, fill: pink, stroke: none}
    - {ellipse: [91, 113, 25, 20], fill: orange}
    - {ellipse: [91, 126, 13, 10], fill: white, stroke: none, inside: true}
    - {path: M91 93 v8 M85 93 l1 6 M97 93 l-1 6, stroke: orange-deep, width: 10, inside: true}
    - {path: M76 111 q5 5 10 0 M96 111 q5 5 10 0, width: 5}
    - {polygon: [88, 117, 94, 117, 91, 120.5], fill: pink}
    - {path: M91 120.5 q-2 5 -6 2 M91 120.5 q2 5 6 2 M76 119 L60 117 M76 122 L61 126 M106 119 L122 117 M106 122 L121 126}
    - {ellipse: [78, 134, 9, 5], fill: white}
    - {ellipse: [104, 134, 9, 5], fill: white}
    - {path: M76 135 v3.5 M80 135 v3.5 M102 135 v3.5 M106 135 v3.5}
    - {use: zed, at: [62, 104, 7]}
    - {use: zed, at: [54, 97, 9]}
    - {use: zed, at: [44, 90, 11]}
    - {path: M196 128 Q186 134 192 139, stroke: red, width: 4}
    - {circle: [197, 120, 8], fill: red}
    - {path: M190 116 Q198 116 203 126 M194 112 Q202 114 205 121 M189 122 Q194 122 198 128, stroke: red-deep, inside: true}
    - {use: mouse, at: [20, 120, 27], fill: brown}
    - {use: cheese, at: [35, 128, 12]}
    - {rect: [6, 43, 40, 35], fill: green, round: 4} # the doormat
    - {path: M14 57 H29 V51 L40 60.5 L29 70 V64 H14 Z, fill: paper}
    - {circle: [68, 61, 17], fill: blue}
    - {circle: [68, 61, 14.6], fill: paper}
    - {circle: [107, 61, 17], fill: blue}
    - {circle: [107, 61, 14.6], fill: paper}
    - {circle: [146, 61, 17], fill: blue}
    - {circle: [146, 61, 14.6], fill: paper}
    - {circle: [185, 61, 17], fill: blue}
    - {circle: [185, 61, 14.6], fill: paper}
    - {circle: [224, 61, 17], fill: blue}
    - {circle: [224, 61, 14.6], fill: paper}
    - {circle: [242, 101, 19], fill: yellow}
    - {circle: [242, 101, 16.6], fill: paper}
    - {use: cheese, at: [242, 90.2, 10]}
    - {use: cheese, at: [253, 54, 17]}
    - {circle: [242, 143, 17], fill: green}
    - {circle: [242, 143, 14.6], fill: paper}
    - {circle: [209, 169, 17], fill: green}
    - {circle: [209, 169, 14.6], fill: paper}
    - {circle: [170, 169, 17], fill: green}
    - {circle: [170, 169, 14.6], fill: paper}
    - {circle: [131, 169, 17], fill: green}
    - {circle: [131, 169, 14.6], fill: paper}
    - {circle: [92, 169, 17], fill: green}
    - {circle: [92, 169, 14.6], fill: paper}
    - {rect: [8, 148, 60, 39], fill: white, round: 2} # the feast
    - {path: M8 152 h60 v5 H8 Z M8 165 h60 v5 H8 Z M8 178 h60 v5 H8 Z M12 148 h5 v39 h-5 Z M24 148 h5 v39 h-5 Z M36 148 h5 v39 h-5 Z M48 148 h5 v39 h-5 Z M60 148 h5 v39 h-5 Z, fill: red-pale, stroke: none, inside: true}
    - {circle: [50, 168, 17], fill: red}
    - {circle: [50, 168, 14.6], fill: paper}
    - {use: cheese, at: [20, 176, 21]}
    - {use: cake, at: [20, 158, 16]}
extras:
  kitchen:
    mat:
      size: [266, 192]
      scene: kitchen
      title: [118, 17, 124, 16]
      parts:
        - {at: [56.5, 55, 12, 12], dice: 1, hue: white}
        - {at: [69, 54, 11, 14], text: "1", hue: blue}
        - {at: [95.5, 55, 12, 12], dice: 2, hue: white}
        - {at: [108, 54, 11, 14], text: "2", hue: blue}
        - {at: [134.5, 55, 12, 12], dice: 3, hue: white}
        - {at: [147, 54, 11, 14], text: "3", hue: blue}
        - {at: [173.5, 55, 12, 12], dice: 4, hue: white}
        - {at: [186, 54, 11, 14], text: "4", hue: blue}
        - {at: [212.5, 55, 12, 12], dice: 5, hue: white}
        - {at: [225, 54, 11, 14], text: "5", hue: blue}
        - {at: [230.5, 95, 12, 12], dice: 6, hue: white}
        - {at: [243, 94, 11, 14], text: "6", hue: yellow}
        - {at: [230.5, 137, 12, 12], dice: 1, hue: white}
        - {at: [243, 136, 11, 14], text: "1", hue: green}
        - {at: [197.5, 163, 12, 12], dice: 2, hue: white}
        - {at: [210, 162, 11, 14], text: "2", hue: green}
        - {at: [158.5, 163, 12, 12], dice: 3, hue: white}
        - {at: [171, 162, 11, 14], text: "3", hue: green}
        - {at: [119.5, 163, 12, 12], dice: 4, hue: white}
        - {at: [132, 162, 11, 14], text: "4", hue: green}
        - {at: [80.5, 163, 12, 12], dice: 5, hue: white}
        - {at: [93, 162, 11, 14], text: "5", hue: green}
        - {at: [38.5, 162, 12, 12], dice: 6, hue: white}
        - {at: [51, 161, 11, 14], text: "6", hue: red}
