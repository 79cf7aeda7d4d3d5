# It looks to the right, from under a heavy lid.
side: green
shapes:
  - {path: M24 46 Q12 32 5 36 Q5 52 21 56 Z, fill: brown}
  - {path: M18 54 Q18 33 40 33 Q54 33 60 44 Q68 49 80 47 Q94 46 97 60 Q98 69 92 72 L86 69 Q90 79 81 81 Q70 81 60 75 Q20 84 18 54 Z, fill: orange-pale}
  - {path: M76 42 Q66 62 72 86 H100 V42 Z, fill: brown-pale, stroke: none, inside: true, texture: true}
  - {path: M52 63 Q68 71 86 68 Q84 76 75 75 Q60 73 52 63 Z, fill: white}
  - {path: M76 69.4 V75 M49 65 Q50 61 54 60 M81 54 Q86 53 89 58}
  - {ellipse: [35, 65, 6, 4], fill: pink, stroke: none}
  - {ellipse: [44, 50, 7.4, 8.4], fill: paper}
  - {circle: [46.4, 52, 4.2], fill: ink, stroke: none}
  - {path: M32 48 L37 47.4 Q44 36 50.8 46 Q44 44.6 37 47.4 Z, fill: brown}
  - {path: M18 42 Q11 18 37 16 Q60 15 57 36 Q38 32 18 42 Z, fill: side}
  - {path: M19 32 Q33 22 44 33}
  - {path: M40 2 Q53 15 46 33 Q34 18 40 2 Z, fill: accent}
