# The body of the kitten of Picture pairs, without its head.
- {path: M80 48 C94 36 76 26 82 15 Q85 10 90 12, fill: orange, thick: 6}
- {path: M76 62 L77 84 H72, fill: orange-deep, thick: 7}
- {path: M83 56 L89 72 L88 86 H84, fill: orange, thick: 8}
- {path: M34 62 C54 62 56 38 76 40 C94 42 92 66 76 70 Q62 84 40 84 Z, fill: orange, join: true}
- {path: M60 46 L67 56 M68 39 L73 51 M78 38 L79 49, stroke: orange-deep, width: 3.6, inside: true}
- {path: M56 76 L52 87 H38 M34 76 L22 74, fill: orange, thick: 8}
- {ellipse: [37, 87, 6, 4.6], fill: white}
