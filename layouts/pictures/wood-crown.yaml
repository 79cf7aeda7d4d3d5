# The crown of a tree, lit from the upper left.
side: green
shapes:
  - {fill: side-deep, path: M8 62 Q0 48.8 11 38 Q10.7 20.5 28 18 Q37.1 4.6 52 11 Q67.5 5.2 75 20 Q91.5 23.2 90 40 Q99.4 51.6 91 64
      Q87.8 78.5 73 80 Q62.9 93.5 49 84 Q35.4 91.5 25 80 Q9.4 77.7 8 62 Z}
  - {fill: side, stroke: none, inside: true,
    path: M84 26 Q91.1 38.7 80 48 Q76 61.4 62 60 Q51.9 68.2 40 63 Q28.4 66.7 20 58 Q7.8 61.2 2 50 V0 H84 Z}
  - {path: M24 36 q3 -9 12 -7 M42 24 q7 -7 14 -1 M48 44 q7 -7 14 0, stroke: side-pale, texture: true}
