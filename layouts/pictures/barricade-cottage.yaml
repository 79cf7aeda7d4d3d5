side: orange
shapes:
  - {path: M70 40 V16 H80 V40 Z M8 98 V56 L30 26 L52 56 H94 V98 Z, fill: brown-pale}
  - {path: M30 22 H84 L99 60 H54 Z, fill: side}
  - {path: M42 35 H90 M50 48 H96, stroke: side-deep, inside: true, texture: true}
  - {path: M4 60 L30 23 L55 60, fill: brown-deep, thick: 4}
  - {path: M24 60 V48 Q30 40 36 48 V60 Z M62 68 H82 V82 H62 Z, fill: yellow}
