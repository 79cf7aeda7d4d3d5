side: red
shapes:
  - {rect: [64, 5, 7, 14], fill: brown}
  - {rect: [62.6, 3, 9.8, 3.4], round: 1.4, fill: brown-deep}
  - {path: M28 32 C16 52 16 91 30 91 H70 C84 91 84 52 72 32 Z, fill: light}
  - {path: M10 32 H90 V48 Q50 36 10 48 Z, fill: brown-pale, stroke: none, inside: true, texture: true}
  - {path: M9 36 C10 -2 76 -2 81 34 Q81 41 72 38 Q48 29 18 41 Q9 43 9 36 Z, fill: side}
  - {path: M60 6 Q78 24 66 31 Q40 25 6 38 V46 H90 V6 Z, fill: side-deep, stroke: none, inside: true, texture: true}
  - {ellipse: [23, 24, 6, 5], fill: white, inside: true}
  - {ellipse: [35, 10, 6, 4], fill: white, inside: true}
  - {ellipse: [66, 22, 5, 5], fill: white, inside: true}
  - {use: gnome-window, at: [47, 20, 13]}
  - {use: gnome-room, at: [50, 62, 62.5], fill: side}
