# Santa looks over a barricade, and has the crown in his sight.
- {use: crown-grand, at: [77, 22, 42], rotate: 12}
- {use: barricade-santa-head, at: [32, 29, 62]}
- {path: M6 99 V64 L15 52 L24 64 V99 Z M24 99 V64 L33 53 L41 64 V99 Z, fill: brown, mirror: true}
- {path: M41 99 V64 L50 52 L59 64 V99 Z, fill: brown}
- {rect: [1, 68, 98, 22], fill: yellow, round: 4}
- {path: M-4 90 l14 -22 h14 l-14 22 Z m28 0 l14 -22 h14 l-14 22 Z m28 0 l14 -22 h14 l-14 22 Z m28 0 l14 -22 h14 l-14 22 Z, fill: purple, inside: true, solid: true, width: 1.6}
