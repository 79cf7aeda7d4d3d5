# Sharpened stakes behind a beam in the castle's colours.
- {path: M4 98 V28 L15 8 L27 28 V98 Z M27 98 V20 L38 0 L50 20 V98 Z, fill: brown, mirror: true}
- {path: M21 28 h6 V98 h-6 Z M44 20 h6 V98 h-6 Z M67 20 h6 V98 h-6 Z M90 28 h6 V98 h-6 Z, fill: brown-deep, stroke: none, texture: true}
- {path: M4 28 L15 8 L27 28 Q15 34 4 28 Z M27 20 L38 0 L50 20 Q38 26 27 20 Z, fill: brown-pale, mirror: true}
- {rect: [0, 46, 100, 28], fill: yellow, round: 4}
- {path: M-6 74 l16 -28 h14 l-16 28 Z m28 0 l16 -28 h14 l-16 28 Z m28 0 l16 -28 h14 l-16 28 Z m28 0 l16 -28 h14 l-16 28 Z, fill: purple, inside: true, solid: true, width: 1.6}
