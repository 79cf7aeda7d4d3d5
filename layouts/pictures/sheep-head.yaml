# The head of the stout sheep. Each pose adds eyes and a mouth.
- {path: M29.6 45.6 Q16.4 43.2 10.4 57.6 Q23.6 62.4 30.8 54 Z, fill: black, mirror: true}
- {path: M15.2 55.2 Q18.8 49.2 26 49.9 Q22.4 56.4 15.2 55.2 Z, fill: pink, stroke: none, mirror: true}
- {path: M29.6 42 H69.2 Q72.8 61.2 64.4 73.2 Q57.2 81.6 46.4 81.6 Q34.4 80.4 29.6 70.8 Q24.8 58.8 29.6 42 Z, fill: brown-pale}
- {ellipse: [32, 66, 4.3, 3.1], fill: pink, stroke: none, repeat: 2, step: [28.8, 0], inside: true}
- {path: M29.6 45.6 A7.7 7.7 0 0 1 29.6 31.2 A8.4 8.4 0 0 1 42.8 25.2 A9.1 9.1 0 0 1 58.4 25.2 A8.4 8.4 0 0 1 70.4 32.4 A7.7 7.7 0 0 1 68 46.8 Q60.8 48 58.4 42.7 Q53.6 48 48.3 42.7 Q42.8 48 38.7 42.5 Q35.6 46.8 29.6 45.6 Z, fill: white}
- {path: M42.8 33.6 q3.6 -4.3 7.2 -0.7, stroke: grey}
- {path: M41.6 63.6 H50 Q48.8 67.9 45.7 68.4 Q42.8 67.9 41.6 63.6 Z, fill: ink, width: 1.2}
