# Red pops her hat over Blue, while Green runs home with a pile and Yellow shelters.
- {rect: [0, 0, 100, 70], fill: blue-pale, stroke: none}
- {fill: white, stroke: none, texture: true, path: M0 15 Q5.5 12.7 9.8 16.8 Q16.7 13.3 22 19 Q27.8 15.5 33.1 19.8 Q36.3 17.8 39.3 20.2
    Q44.9 16.8 50 21 Q54.5 17.6 59.4 20.3 Q62.4 17.4 65.9 19.8 Q70.7 16.2 76 19
    Q79.2 16 83.2 17.8 Q87.9 13.8 93.6 16.1 Q96.4 13.4 100 15 V50 H0 Z}
- {use: wood-far, at: [50, 50, 100], texture: true}
- {fill: green-pale, stroke: none, path: M0 24 Q3.5 22.5 5.4 25.8 Q9.1 24.1 11 27.7 Q15.9 24.8 18 30 Q21.3 27.8 23.1 31.3
    Q26.2 29.2 27.9 32.5 Q31.8 29.9 34 34 Q36.4 32 38.5 34.2 Q41.8 31.4 44.8 34.5
    Q48.3 31.2 51.4 34.8 Q53.8 32.4 56 35 Q58.6 31.3 62 34.3 Q64.2 30.9 67.2 33.6
    Q69.4 31.2 72 33 Q73.8 29.8 77 31.8 Q79.3 27.6 83.3 30.2 Q85.2 27 88.3 28.9
    Q90.4 25.8 93.7 27.6 Q96 23.6 100 26 V70 H0 Z}
- {use: wood-moss, at: [50, 50, 100]}
- {fill: green, stroke: none, texture: true, path: M0 38 Q1.8 36.8 3.1 38.4 Q5 37 6.4 38.9 Q8.7 37.4 10.4 39.5 Q12.4 38.1 14 40
    Q15.9 38.7 17.4 40.4 Q19.6 38.9 21.3 40.9 Q23.9 38.6 25.8 41.5 Q28.2 39.4 30 42
    Q32.5 40.2 34.1 42.9 Q36.1 41.4 37.4 43.6 Q39.5 42.4 40.9 44.3 Q42.8 43.2 44 45
    Q20 48 0 47 Z M56 46 Q57.3 43 60.5 43.8 Q61.3 41 64 42 Q66.5 40 68.5 42.6
    Q70.5 40.9 72 43 Q74 41.7 75.3 43.7 Q77.2 42.3 78.3 44.3 Q80.5 42.9 82 45
    Q70 48 56 46 Z}
- {ellipse: [91.6, 45, 7, 1.2], fill: green, stroke: none, texture: true}
# The way leads to the pear.
- {fill: brown-pale, stroke: none, path: M0 60 C14 55 30 58 46 58 C62 58 84 55 88.6 45 H92 C96 58 76 66 58 68 C40 70 20 66 0 72 Z}
- {use: wood-cottage, at: [90.4, 37.4, 16.7], fixed: true}
- {use: wood-step, at: [89.5, 48.6, 5.3]}
- {use: wood-step, at: [86.6, 53, 8.4]}
- {use: wood-step, at: [80.3, 59.9, 13.7]}
- {use: wood-step, at: [53.8, 63.9, 24.2]}
- {use: wood-step, at: [34.9, 64.5, 13.7]}
- {use: wood-step, at: [12.3, 60.5, 11.6]}
# The trees that frame the glade.
- {path: M0 4 H6 Q4 16 7 19 L12 12 L14 13 Q6 24 6 34 Q5 50 8.6 55 Q7 57 4 56 Q2 59 0 60 Z, fill: brown}
- {path: M0 4 H8 V14 Q2 14 2 24 Q3 44 0 58 H0 Z, fill: brown-deep, stroke: none, inside: true, texture: true}
- {path: M100 4 H95 Q98 30 97 44 Q97 54 93 60 L100 62 Z, fill: brown}
- {path: M100 4 H94 V16 Q100 18 99.6 30 Q100 50 98 62 H100 Z, fill: brown-deep, stroke: none, inside: true, texture: true}
- {use: wood-crown, at: [10, 10, 13], fill: green}
- {use: wood-crown, at: [92.6, 11.6, 13], fill: green}
- {path: M0 0 H11 Q13.4 2.6 11.4 5 Q12.4 8.6 8.8 9.4 Q7.6 12.8 4.2 11.6 Q2 13.6 0 12 Z, fill: green-deep, mirror: true}
- {path: M0 0.4 H9.4 Q11 3 8.4 4.4 Q8.4 7.6 5 7.2 Q3 9.8 0 8 Z, fill: green, stroke: none, mirror: true, fixed: true}
- {path: M2 4 q1.2 -1.4 2.8 -.4 M5.6 2.4 q1 -1 2.2 -.2, stroke: green-pale, mirror: true, texture: true}
- {path: M14 54.6 l-.6 -1.4 m1.2 1.4 l.2 -1.8 m.5 1.8 l.9 -1.2 M26.6 56 l-.6 -1.4 m1.2 1.4 l.2 -1.8 m.5 1.8 l.9 -1.2 M40 54.6 l-.6 -1.4
    m1.2 1.4 l.2 -1.8 m.5 1.8 l.9 -1.2 M74.6 68.6 l-.6 -1.4 m1.2 1.4 l.2 -1.8 m.5 1.8 l.9 -1.2, stroke: green-deep, texture: true}
- {path: M6 26 Q4.4 32 4.8 38 M4.6 43 Q4.4 48 5.6 52 M98.2 24 V32, stroke: brown-deep, texture: true}
# The gnomes.
- {ellipse: [13.6, 49.6, 7, 1.6], fill: yellow-pale, stroke: green-deep, width: 5}
- {use: gnome-sheltering, at: [13.8, 38.9, 22.2], fill: yellow, fixed: true}
- {ellipse: [34.6, 64.2, 3.6, 0.9], fill: brown-pale, stroke: none, texture: true}
- {ellipse: [53.4, 64.2, 7, 1.4], fill: brown-pale, stroke: none, texture: true}
- {use: gnome-sneaking, at: [74, 39.2, 42], fill: green, fixed: true}
- {ellipse: [54.4, 33.4, 9.4, 2.6], fill: red-deep, rotate: 6}
- {use: gnome-ducking, at: [53, 42, 46], fill: blue}
- {use: gnome-pouncing, at: [36, 40, 42], fill: red}
- {path: M44.6 31 C49 27 50 21 55 18.4 Q60 16.4 62.6 20 Q59.6 19.4 59.4 22 Q60 28 63.6 33 Q54 29.6 44.6 31 Z, fill: red}
- {path: M58 18 Q56 26 60 34 H66 V16 Z, fill: red-deep, stroke: none, inside: true, texture: true}
- {path: M54 22 h.1 M51.4 26 h.1 M56 26 h.1, stroke: white, width: 14}
- {path: M45 32.4 Q44 31 45.6 30 Q54.6 27.4 63.2 31.8 Q64.6 33 63.8 34.4 Q54.6 30.2 45 32.4 Z, fill: red-pale}
- {use: gnome-fist, at: [46, 34, 4], rotate: 30}
- {path: M64 22.6 L66 21 M65 26 L67.4 25.4 M49 21.6 L47.4 19.6, stroke: red, width: 4, texture: true}
# The die, and the undergrowth in front.
- {ellipse: [22.4, 68.4, 5, 1], fill: brown, stroke: none, texture: true}
- {use: wood-die, at: [22, 63.6, 10], rotate: -12}
- {use: wood-fern, at: [4.8, 60, 15], fill: green-deep, rotate: 6}
- {use: wood-fern, at: [94.6, 60, 17], fill: green-deep, rotate: -8, flip: true}
- {use: wood-fern, at: [82, 68, 11], fill: green-deep, rotate: -40, flip: true}
- {path: M0 65 Q2.6 63 4.6 65.4 Q8 64.4 8.6 67.6 Q11.6 67.6 11.4 71 H0 Z, fill: green, mirror: true}
- {use: wood-toadstools, at: [88.6, 66, 9], flip: true}
- {use: wood-toadstools, at: [11, 65.4, 11]}
- {use: daisies, at: [70, 67.6, 6], texture: true}
