# A cloud that blows to the right, through pursed lips.
- {path: M16 66 C-2 64 0 40 16 38 C12 18 36 10 46 22 C58 8 82 18 80 36 Q88 44 86 60 C88 84 64 90 54 80 C42 92 18 86 16 66 Z, fill: white}
- {path: M0 56 Q10 66 22 62 Q32 80 52 74 Q72 84 86 66 V95 H0 Z, fill: blue-pale, stroke: none, inside: true, texture: true}
- {circle: [57, 60, 10], fill: pink-pale, stroke: none}
- {path: M44 44 Q50 37 57 43 M67 41 Q72 35 78 40, width: 4}
- {path: M42 33 Q48 28 55 31 M66 29 Q71 26 75 29 M66 50 Q75 60 66 70}
- {ellipse: [86, 56, 6.5, 8.5], fill: pink}
- {ellipse: [88, 56, 2.8, 4.2], fill: ink, stroke: none}
