side: red
shapes:
  - {path: M24 14 Q40 5 56 14 T90 14 V54 Q72 63 56 54 T24 54 Z, fill: side}
  - {line: [21, 12, 21, 92], fill: brown, thick: 5}
  - {circle: [21, 9, 5.5], fill: yellow}
