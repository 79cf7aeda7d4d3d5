side: blue
shapes:
  - {path: M30 96 L8 56 L12 36 L30 44 L48 96 Z M56 96 L72 50 L90 42 L92 62 L74 96 Z, fill: side-pale}
  - {path: M38 96 L34 26 L50 4 L66 26 L64 96 Z, fill: side}
  - {path: M50 4 L52 96 H70 V4 Z, fill: side-deep, stroke: none, inside: true}
