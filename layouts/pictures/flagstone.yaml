side: light
shapes:
  - {path: M16 1.6 Q50 0 85 1.6 Q99 3 99 18 Q100 52 99 83 Q98 98.6 83 98.6 Q48 100 17 98.6 Q1 98 1 82 Q0 48 1 17 Q2 2 16 1.6 Z, fill: side}
  - {path: M0 80 Q6 93 34 92 Q92 96 93 74 Q95 30 90 0 H100 V100 H0 Z, fill: brown-pale, stroke: none, inside: true}
