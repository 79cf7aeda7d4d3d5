# The pear, from afar.
- {path: M50 16.9 Q50 9.3 44.2 5.4, fill: brown, thick: 3.8}
- {path: M50 13.1 Q59.6 1.6 75 7.3 Q65.4 20.8 50 13.1 Z, fill: green-deep}
- {path: M50 15 C65.4 15 63.4 34.2 71.1 45.7 C90.3 70.7 80.7 95.7 61.5 95.7 H38.5 C19.3 95.7 9.7 70.7 28.9 45.7 C36.6 34.2 34.6 15 50 15 Z, fill: green}
- {path: M55.8 15 C59.6 45.7 84.6 70.7 63.4 97.6 H90.3 V15 Z, fill: green-deep, stroke: none, inside: true, texture: true}
- {use: gnome-window, at: [50, 43.8, 17.3]}
- {path: M37.5 95.7 V74.5 C37.5 59.2 62.5 59.2 62.5 74.5 V95.7 Z, fill: brown}
- {path: M41.4 95.7 V75.5 C41.4 64.9 58.6 64.9 58.6 75.5 V95.7 Z, fill: yellow-pale}
