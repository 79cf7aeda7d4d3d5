# A card that lies face down, seen from across the table.
- {path: M10 33 H90 L100 72 Q100 78 95 78 H5 Q0 78 0 72 Z, fill: white}
- {path: M15 28 H85 Q90 28 91 32 L99.6 68 Q100 72 95 72 H5 Q0 72 .4 68 L9 32 Q10 28 15 28 Z, fill: blue}
- {path: M18 33 H82 L90 67 H10 Z, stroke: blue-pale, width: 1.8, texture: true}
- {path: M66.6 50 C90.3 49.3 79.4 63.6 62 55.3 C81.7 62.5 48.3 68.5 50 57.6 C51.7 68.5 18.3 62.5 38 55.3 C20.6 63.6 9.7 49.3 33.4 50 C9.4 50.7 24.5 36.4 38.6 44.7 C22.2 37.5 51.4 31.5 50 42.4 C48.6 31.5 77.8 37.5 61.4 44.7 C75.5 36.4 90.6 50.7 66.6 50 Z, fill: yellow, width: 1.4}
- {ellipse: [50, 50, 11, 5], fill: orange, stroke: none}
