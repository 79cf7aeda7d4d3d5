# It cheers, with its tail in the wind.
side: blue
shapes:
  - {path: M52 80 Q24 98 6 84 Q-6 74 6 64 Q-10 46 8 38 Q4 16 26 20 Q38 12 46 28 Z, fill: green}
  - {path: M50 74 L6 64 M50 72 L8 38 M50 70 L26 20, stroke: green-deep}
  - {path: M14 76 h.1 M12 52 h.1 M19 33 h.1 M37 30 h.1, fill: accent, thick: 12}
  - {path: M14 76 h.1 M12 52 h.1 M19 33 h.1 M37 30 h.1, fill: side, thick: 6, stroke: none}
  - {path: M54 84 L52 98 h7 M64 84 L66 96 h7, fill: orange, thick: 2}
  - {path: M66 22 L54 10 M69 20 L63 5 M73 20 L73 5}
  - {path: M54 10 h.1 M63 5 h.1 M73 5 h.1, fill: side, thick: 5}
  - {path: M64 40 Q66 58 44 62 Q34 84 58 87 Q84 86 79 62 Q76 52 79 40 Z, fill: side}
  - {circle: [72, 32, 14], fill: side, join: true}
  - {path: M64 68 Q52 48 34 48 Q34 56 40 58 Q35 64 43 67 Q44 80 62 76, fill: side-deep}
  - {path: M83 29 Q93 26 100 31 L87 35 L96 41 Q86 43 81 38 Z, fill: accent}
  - {ellipse: [74, 30, 5.5, 6.5], fill: paper}
  - {circle: [76, 30.5, 3], fill: ink, stroke: none}
