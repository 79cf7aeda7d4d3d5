side: light
shapes:
  - {circle: [50, 50, 47], fill: side}
  - {path: M0 58 Q20 92 58 86 Q90 78 88 30 H100 V100 H0 Z, fill: brown-pale, stroke: none, inside: true}
