# The goose welcomes the winner to her nest. The egg in front has room for a number.
- {path: M12 71.6 C12 60.2 89.9 60.2 89.9 71.6 Z, fill: brown-deep}
- {use: goose-rejoicing, at: [50, 44.2, 101.6], flip: true}
- {use: gosling, at: [17.7, 62.1, 20.9], flip: true}
- {use: gosling, at: [83.2, 63, 19], flip: true}
- {path: M11 68.8 Q50 79.2 89 68.8 L93.7 69.7 L89.9 74.5 L92.8 79.2 L86.1 82 L86.1 87.8 L78.5 88.7 Q50 103.9 21.5 88.7 L13.9 87.8 L13.9 82 L7.2 79.2 L10.1 74.5 L6.3 69.7 Z, fill: brown}
- {path: M2.5 79.2 Q50 102 97.5 79.2 V102 H2.5 Z, fill: brown-deep, stroke: none, inside: true, texture: true}
- {path: M13.9 73.5 Q25.3 80.1 37.6 78.2 M17.7 81.1 Q25.3 86.8 34.8 86.8 M23.4 74.5 L31 83, stroke: yellow, width: 4, mirror: true}
- {path: M50 70.7 C57.6 70.7 63.3 80.1 63.3 86.8 C63.3 101 36.7 101 36.7 86.8 C36.7 80.1 42.4 70.7 50 70.7 Z, fill: paper}
