# She has never seen a wolf so near.
- {use: sheep-stout, fill: blue}
- {path: M27 60 Q27 54 34 48 M73 60 Q73 51 65 46.6, fill: black, thick: 5.6}
- {ellipse: [40, 31, 4.6, 5.4], fill: paper, repeat: 2, step: [14, 0]}
- {circle: [38.4, 31.4, 2.2], fill: ink, stroke: none, repeat: 2, step: [14, 0]}
- {ellipse: [46.6, 47.2, 2.6, 3], fill: red-deep}
