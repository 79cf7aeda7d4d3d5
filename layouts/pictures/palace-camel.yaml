side: green
shapes:
  - {path: M13 50 Q5 56 7 70, fill: brown, thick: 2}
  - {path: M28 64 L31 79 L29 93 H33 M58 64 L65 78 L64 93 H68, fill: brown, thick: 5}
  - {path: M19 60 L20 79 L16 94 H21 M51 64 L51 79 L50 94 H55, fill: orange-pale, thick: 6}
  - {path: M58 56 Q78 62 75 24, fill: orange-pale, thick: 12, join: true}
  - {ellipse: [69, 12, 3, 5], fill: orange-pale, rotate: -25, join: true}
  - {ellipse: [78, 20, 11, 10], fill: orange-pale, join: true}
  - {ellipse: [88, 24, 9, 7], fill: orange-pale, join: true}
  - {path: M12 54 Q12 42 22 38 Q36 12 52 38 Q66 44 65 56 Q62 70 38 70 Q12 70 12 54 Z, fill: orange-pale, join: true}
  - {path: M25 58 V67 M33 60 V69 M42 60 V69 M50 58 V67, fill: accent, thick: 2.6, width: 1.4}
  - {path: M21 38 Q36 10 53 38 V59 Q37 65 21 59 Z, fill: side}
  - {path: M21 52 L26 47 L32 54 L37 48 L42 54 L48 47 L53 52, stroke: accent, width: 3, inside: true}
  - {star: [37, 37, 6, 3], points: 4, fill: white, width: 1.4}
  - {path: M69 39 Q75 44 82 39, fill: side, thick: 3, width: 1.6}
  - {circle: [77, 47, 3.2], fill: accent, width: 1.6}
  - {path: M71 12 Q77 1 85 11 Q78 15 71 12 Z, fill: side, width: 1.8}
  - {circle: [80, 18.5, 2.3], fill: ink, stroke: none}
  - {path: M84 26 Q89 29 95 26 M92 21 h1, width: 1.8}
