side: red
shapes:
  - {path: M14 40 V96 M86 40 V96, fill: brown, thick: 4}
  - {circle: [27, 68, 7], fill: red, repeat: 2, step: [14, 0]}
  - {circle: [59, 68, 7], fill: orange, repeat: 2, step: [14, 0]}
  - {rect: [10, 71, 80, 24], fill: brown-pale}
  - {path: M10 83 H90, stroke: brown}
  - {path: M14 14 H86 L97 40 q-9.4 12 -18.8 0 q-9.4 12 -18.8 0 q-9.4 12 -18.8 0 q-9.4 12 -18.8 0 q-9.4 12 -18.8 0 Z, fill: side}
  - {path: M28 12 H43 L40.6 40 V52 H21.8 V40 Z, fill: white, stroke: none, inside: true, mirror: true}
