# The peacock without its tail and legs.
side: blue
shapes:
  - {path: M66 22.7 L54.8 11.4 M68.9 20.8 L63.2 6.7 M72.6 20.8 L72.6 6.7}
  - {path: M54.8 11.4 h0.1 M63.2 6.7 h0.1 M72.6 6.7 h0.1, fill: side, thick: 4.7}
  - {path: M64.2 39.6 Q66 56.5 45.4 60.3 Q36 81 58.5 83.8 Q83 82.8 78.3 60.3 Q75.4 50.9 78.3 39.6 Z, fill: side}
  - {circle: [71.7, 32.1, 13.2], fill: side, join: true}
  - {path: M64.2 65.9 Q52.9 47.1 36 47.1 Q36 54.6 41.6 56.5 Q36.9 62.2 44.4 65 Q45.4 77.2 62.3 73.4, fill: side-deep}
  - {path: M82 29.3 Q91.4 26.4 98 31.1 L85.8 34.9 L94.2 40.5 Q84.8 42.4 80.1 37.7 Z, fill: accent}
  - {ellipse: [73.6, 30.2, 5.2, 6.1], fill: paper}
  - {circle: [75.4, 30.7, 2.8], fill: ink, stroke: none}
