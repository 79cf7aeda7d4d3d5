side: green
shapes:
  - {path: M53 15 Q53 9 48 6, fill: brown, thick: 3}
  - {path: M52 12 Q42 3 28 12 Q40 20 52 12 Z, fill: side-deep}
  - {path: M54 13 C68 13 67 27 74 36 C90 53 90 94 66 94 H36 C14 94 15 53 29 38 C40 27 39 13 54 13 Z, fill: side}
  - {path: M60 13 C62 35 92 51 74 95 H96 V13 Z, fill: side-deep, stroke: none, inside: true, texture: true}
  - {path: M44 23 Q45 18 50 16.6, stroke: side-pale, width: 8}
  - {use: gnome-window, at: [53, 28.6, 13]}
  - {use: gnome-room, at: [50, 65, 62.5], fill: side}
