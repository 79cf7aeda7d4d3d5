side: pink
shapes:
  - {line: [50, 56, 50, 91], fill: green, thick: 3.5}
  - {path: M50 94 Q26 94 18 72 Q44 70 50 94 Z, fill: green, mirror: true}
  - {circle: [50, 17, 13], fill: side}
  - {circle: [69, 31, 13], fill: side, mirror: true}
  - {circle: [62, 53, 13], fill: side, mirror: true}
  - {circle: [50, 37, 12], fill: yellow}
