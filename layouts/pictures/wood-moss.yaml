# The floor of the gnomes' wood.
side: dark
shapes:
  - {path: M0 45 Q20 47 34 46 Q50 44 66 46 Q84 46 100 44 V100 H0 Z, fill: side, stroke: none, texture: true}
