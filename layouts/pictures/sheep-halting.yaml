# The boldest of the flock holds up a hoof.
- {path: M30 60 Q17 64 11 55, fill: black, thick: 6}
- {path: M6 56 Q2 48 5 43 Q8 42 9.4 46 Q10 41 14 42 Q18 47 15 55 Z, fill: black, join: true}
- {use: sheep-stout, fill: blue}
- {path: M70 56 Q84 62 69 70, fill: black, thick: 6}
- {ellipse: [40, 31.6, 4, 4.4], fill: paper, repeat: 2, step: [14, 0]}
- {circle: [38.4, 31, 2.4], fill: ink, stroke: none, repeat: 2, step: [14, 0]}
- {circle: [37.8, 30.4, 0.8], fill: paper, stroke: none, repeat: 2, step: [14, 0]}
- {path: M35.4 26 L44 28.8 M50 28.8 L59 25.6, width: 5.5}
- {path: M46.4 42 V45.6 M41 45.4 Q48 47.6 54.6 43.4, width: 3.4}
