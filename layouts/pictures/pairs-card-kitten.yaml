# The kitten's card, held up.
- {use: pairs-card-up, fill: blue-pale}
- {rect: [12, 6, 7, 67], fill: paper, stroke: none, texture: true, repeat: 5, step: [17.4, 0]}
- {path: M6 73 H94 V88 Q94 94 88 94 H12 Q6 94 6 88 Z, fill: brown-pale, stroke: none}
- {use: pairs-kitten, at: [50, 49, 88]}
