plan:
  key: {"*": rosette}
  rows: |
    * o o o . . * o
    o o o * o o o o
    * o o o . . * o
inlays:
  inlay-rosette: [rosette]
  inlay-eyes: [b1 d1 b3 d3 g2]
  inlay-dots: [c1 c3 b2 e2 h2]
  inlay-stars: [c2 f2]
  inlay-steps: [a2 h1 h3]
# Shell and carnelian in lapis, with two friezes: a game at court, and the gifts on their way to it.
scene:
  theme: antique
  size: [100, 74]
  cells: [10, 22, 80, 30]
  title: [50, 6.7, 46, 6]
  back:
    - {rect: [0, 0, 100, 74], fill: frame}
    - {rect: [0, 0, 100, 2], fill: light, repeat: 2, step: [0, 72]}
    - {polygon: [0, 2, 1.25, 0.4, 2.5, 2], fill: red, stroke: none, repeat: 40, step: [2.5, 0]}
    - {polygon: [0, 72, 1.25, 73.6, 2.5, 72], fill: red, stroke: none, repeat: 40, step: [2.5, 0]}
    - {rect: [0, 11.2, 100, 51.6], fill: frame}
    - {rect: [0, 11.2, 100, 0.6], fill: accent, repeat: 2, step: [0, 51]}
    - {rect: [0, 11.8, 9, 50.4], fill: frame, mirror: true}
    - {rect: [3, 11.8, 3.6, 50.4], fill: light, mirror: true}
    - {polygon: [4.8, 11.8, 6.6, 13.9, 4.8, 16, 3, 13.9], fill: red, width: 1.6, repeat: 12, step: [0, 4.2], mirror: true}
    - {circle: [4.8, 13.9, 0.5], fill: accent, stroke: none, repeat: 12, step: [0, 4.2], mirror: true}
    - {circle: [1.8, 12.85, 0.42], fill: accent, stroke: none, repeat: 24, step: [0, 2.1], mirror: true}
    - {circle: [7.8, 12.85, 0.42], fill: accent, stroke: none, repeat: 24, step: [0, 2.1], mirror: true}
    - {path: M10 52.5 H50.5 V42.5 H59.7 V61.7 H10 Z M10 21.5 H50.5 V31.5 H59.7 V12.3 H10 Z, fill: blue-pale}
    - {path: M60.3 42.5 H69.5 V52.5 H90 V61.7 H60.3 Z M60.3 31.5 H69.5 V21.5 H90 V12.3 H60.3 Z, fill: ground}
    - {use: sumer-courts, at: [50, 30.4, 100], repeat: 2, step: [0, 40.2]}
    - {path: M10 22 H50 V32 H70 V22 H90 V52 H70 V42 H50 V52 H10 Z, fill: accent, thick: 0.9}

    - {use: sumer-palm, at: [4.6, 6.8, 9], mirror: true}
    - {use: sumer-seated, at: [12.6, 6.8, 9]}
    - {use: sumer-seated, at: [22.6, 6.8, 9], flip: true, fill: blue-pale}
    - {path: M16 8.2 V11 M19.2 8.2 V11, fill: accent, thick: 0.35}
    - {rect: [15.4, 7.4, 4.4, 0.9], fill: light}
    - {rect: [16, 6.9, 0.8, 0.5], fill: white, repeat: 3, step: [1.2, 0]}
    - {use: sumer-lyre, at: [81, 6.8, 9], flip: true}
    - {use: sumer-bearer, at: [87.4, 6.8, 9], flip: true}

    - {use: sumer-palm, at: [4.6, 67.6, 9], mirror: true}
    - {use: sumer-jar-bearer, at: [12, 67.6, 9], repeat: 2, step: [40.4, 0]}
    - {use: sumer-ram, at: [19.8, 67.8, 8.6], repeat: 2, step: [8, 0]}
    - {use: sumer-bearer, at: [35.4, 67.6, 9], fill: blue-pale, repeat: 2, step: [34, 0]}
    - {use: sumer-bull, at: [43.8, 67.4, 9.6], repeat: 2, step: [17.4, 0]}
    - {use: sumer-jar-bearer, at: [77, 67.6, 9]}
    - {use: sumer-seated, at: [86.4, 67.6, 9], flip: true, fill: light}
  # The step from each last rosette to its flag.
  front:
    - {path: M67.7 27 l1.5 -1.45 v0.85 h1.25 v1.2 h-1.25 v0.85 Z, fill: paper, stroke: paper, width: 9, repeat: 2, step: [0, 20]}
    - {path: M67.7 27 l1.5 -1.45 v0.85 h1.25 v1.2 h-1.25 v0.85 Z, fill: black, fixed: true}
    - {path: M67.7 47 l1.5 -1.45 v0.85 h1.25 v1.2 h-1.25 v0.85 Z, fill: white, fixed: true}
