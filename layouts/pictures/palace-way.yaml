# The arrows round a cross of 11 by 11 cells, each 10 wide, and the fish pond that closes the lanes.
- {path: M24.2 38.6 l2 1.4 l-2 1.4 l.5 -1.4 Z M15.8 58.6 l-2 1.4 l2 1.4 l-.5 -1.4 Z, fill: frame, stroke: none, solid: true, repeat: 4}
- {rect: [45, 45, 10, 10], fill: white}
- {rect: [45.8, 45.8, 8.4, 8.4], fill: blue-pale}
- {use: water-lily, at: [48.4, 48, 4.4]}
- {path: M53.3 50.6 Q51.8 49.7 50.8 51.7 L49.7 51.6 L50.5 53.1 L51.1 52.3 Q53.4 52.7 53.3 50.6 Z, fill: orange}
- {path: M51.2 48.6 q.6 .6 1.2 0 q.6 .6 1.2 0 M46.6 51.8 q.6 .6 1.2 0 q.6 .6 1.2 0, stroke: blue}
