side: white
shapes:
  - {path: M40 76 L34 91 H44 M52 76 L59 90 L69 87, fill: orange, thick: 3.4}
  - {path: M78 12 L96 20 L78 25 Z, fill: orange}
  - {path: M5 44 Q24 52 42 48 Q58 46 60 42 C62 36 57 28 58 18 C60 2 82 3 82 18 Q82 25 75 28 C74 38 84 48 82 60 C80 76 62 82 46 81 C22 80 8 66 5 44 Z, fill: side}
  - {path: M24 57 Q32 73 50 71 Q63 69 61 58}
  - {ellipse: [72, 16, 2.5, 3], fill: ink, stroke: none} # eye
