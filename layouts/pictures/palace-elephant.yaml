side: red
shapes:
  - {path: M12 52 Q4 60 6 74, fill: grey, thick: 2}
  - {path: M30 70 V89 M62 70 L68 88, fill: grey-deep, thick: 11}
  - {path: M19 66 V90 M51 68 V90, fill: grey, thick: 13}
  - {ellipse: [39, 57, 29, 23], fill: grey, join: true}
  - {path: M12.5 85 H25.5 V89 H12.5 Z M44.5 85 H57.5 V89 H44.5 Z, fill: accent, width: 1.6}
  - {path: M19 39 Q36 30 54 36 V66 Q36 78 19 66 Z, fill: accent}
  - {path: M23 37 Q36 31 50 35 V63 Q36 72 23 63 Z, fill: side, width: 1.6}
  - {star: [35, 52, 8, 4], points: 8, fill: white, width: 1.4}
  - {path: M25 28 V15 M45 28 V15, fill: accent, thick: 1.5} # the howdah
  - {path: M21 26 H49 L46 35 H24 Z, fill: accent}
  - {path: M19 17 Q20 7 31 5 L35 2 L39 5 Q50 7 51 17 Z, fill: side}
  - {path: M77 50 Q93 58 92 40 Q91 33 93 28, fill: grey, thick: 8}
  - {circle: [68, 44, 18], fill: grey, join: true}
  - {path: M73 55 Q80 66 90 63 Q82 61 79 53 Z, fill: white, width: 1.8}
  - {path: M59 28 Q70 22 81 31 L73 36 Z, fill: side, width: 1.8}
  - {path: M63 33 C44 24 42 52 54 61 Q66 62 65 48, fill: grey-pale}
  - {circle: [75, 43, 2.5], fill: ink, stroke: none}
