# All four gnomes go for the golden hat, which shines on the sunflower.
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
- {ellipse: [50, 62, 44, 11], fill: yellow-pale, stroke: none}
- {star: [50, 38, 21, 13], points: 14, fill: yellow, stroke: none, fixed: true, texture: true}
- {circle: [50, 38, 14], fill: yellow-pale, stroke: none}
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
# The sunflower.
- {ellipse: [50, 67.6, 8, 1.3], fill: brown-pale, stroke: none, texture: true}
- {path: M50 54 Q52 61 50 67, fill: green-deep, thick: 2.2}
- {path: M50 66 Q46 59 39 62 Q43 68 50 66 Z, fill: green, mirror: true, fixed: true}
- {fill: yellow, fixed: true, mirror: true, path: M50 50 L46 46 Q41 44 38 45.4 L40 47.6 Q35 47.4 32 50 Q34.6 52 38 52 Q35 53.6 34.4 56.4
    Q39 57 42 54.6 Q41 57 42 59.6 Q45.6 58.6 47 55.6 Q47.4 59 50 60.6 Z}
- {path: M50 50 V60, stroke: yellow, width: 8, fixed: true}
- {ellipse: [50, 50.4, 12, 4.4], fill: orange}
- {ellipse: [50, 50, 10.4, 3.4], fill: light}
# The golden hat, as on its piece.
- {path: M50 23 Q54 36 60 48.6 Q50 53.6 40 48.6 Q46 36 50 23 Z, fill: gold}
- {path: M50 23 L43 52 H47 Z M50 23 L51.4 53 H55.6 Z, fill: yellow, stroke: none, inside: true, fixed: true}
- {path: M41.6 45 Q50 49.4 58.4 45 L60 48.6 Q50 53.6 40 48.6 Z, fill: purple}
- {path: M44 48.2 h.1 M50 49.2 h.1 M56 48.2 h.1, fill: white, thick: 1.5}
- {star: [50, 22.6, 4, 1.9], fill: yellow, fixed: true}
- {star: [43.4, 36, 2.6, 0.8], points: 4, fill: yellow, fixed: true}
- {star: [57.6, 34, 2, 0.7], points: 4, fill: yellow, fixed: true}
# The gnomes.
- {path: M14 67 a7 1.2 0 1 0 0 -.1 Z M69 68 a7 1.2 0 1 0 0 -.1 Z, fill: brown-pale, stroke: none, texture: true}
- {use: gnome-pouncing, at: [26, 33.4, 33], fill: red, rotate: 17}
- {use: gnome-fist, at: [35.2, 31.6, 3.2], rotate: 55}
- {use: gnome-leaping, at: [74, 32, 32], fill: blue, flip: true, rotate: -30}
- {use: gnome-dashing, at: [22, 58, 26], fill: yellow, fixed: true}
- {use: gnome-tiptoeing, at: [75, 56.6, 26], fill: green, flip: true, fixed: true}
# The undergrowth in front.
- {use: wood-fern, at: [3.6, 62, 13], fill: green-deep, rotate: 6}
- {use: wood-fern, at: [94.6, 60, 17], fill: green-deep, rotate: -8, flip: true}
- {path: M0 65 Q2.6 63 4.6 65.4 Q8 64.4 8.6 67.6 Q11.6 67.6 11.4 71 H0 Z, fill: green, mirror: true}
- {use: wood-toadstools, at: [90, 66, 9], flip: true}
