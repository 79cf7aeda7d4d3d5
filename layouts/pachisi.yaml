style: track
cross: {arms: [A, B, C, D], length: 4}
tags:
  grey: 4 9 14 19 24 29 34 39
scenery: [palace-fountain]
# A palace garden. On two sheets the seam follows the top of the side arms, at y 68.5: no figure crosses it.
scene:
  theme: palace
  size: [112, 140]
  cells: [1, 28.5, 110, 110]
  title: [25, 5.6, 45, 7.4]
  draws: [road, lanes, yards, places]
  in-rules: true
  places: [
    [8.2, 44.2], [16.7, 44.2], [25.3, 44.2], [33.8, 44.2],
    [78.2, 44.2], [86.7, 44.2], [95.3, 44.2], [103.8, 44.2],
    [78.2, 118.2], [86.7, 118.2], [95.3, 118.2], [103.8, 118.2],
    [8.2, 118.2], [16.7, 118.2], [25.3, 118.2], [33.8, 118.2],
  ]
  paving:
    plain: [palace-tile, palace-tile-sand]
    start: [palace-doorstep]
    home: [palace-carpet]
    safe: [palace-shelter]
  back:
    # The sky and the palace.
    - {rect: [-9, -9, 130, 40], fill: blue-pale, stroke: none}
    - {circle: [88, 17, 7.5], fill: yellow, fixed: true}
    - {path: M-9 19 Q4 10 16 17 Q28 11 44 19 H70 Q82 14 92 18 Q104 11 121 18 V30 H-9 Z, fill: purple-pale}
    - {use: paper-kite, at: [103, 7, 9], fill: pink-deep}
    - {use: paper-kite, at: [78, 5.5, 6.5], fill: green, flip: true}
    - {use: palace-palm, at: [8, 17.5, 14]}
    - {use: palace-palm, at: [26, 18, 13], flip: true}
    - {use: palace-palm, at: [106, 19.5, 13]}
    - {use: monkey-waving, at: [98.5, 18.8, 7.5]}
    - {use: parrot-perched, at: [17, 19.4, 6]}
    - {rect: [-9, 22.3, 130, 6], fill: pink-pale}
    - {rect: [-9, 22, 130, 1.2], fill: pink}
    - {rect: [-9, 27, 130, 120], fill: green-pale}
    - {use: palace-garland, at: [9, 24.3, 16]}
    - {use: palace-garland, at: [25, 24.3, 16]}
    - {use: palace-garland, at: [87, 24.3, 16]}
    - {use: palace-garland, at: [103, 24.3, 16]}
    - {use: palace, at: [56, 5.7, 47]}
    - {use: palace-rani, at: [56, 23.8, 9]}
    # Below the red fort, the elephant romps in the moat and gives a monkey a shower.
    - {path: M-9 42 Q0 36 4 42 H37 Q39 38 41 41 V54 H-9 Z, fill: green-deep}
    - {rect: [-9, 53, 50, 15.5], fill: blue-pale}
    - {path: M1.6 48.4 H40.4 L41 55 H.4 Z, fill: orange-pale}
    - {path: M0 50.6 H41 M0 52.8 H41 M5 48.4 v2.2 M11 48.4 v2.2 M17 48.4 v2.2 M23 48.4 v2.2 M2.6 50.6 v2.2 M8 50.6 v2.2 M14 50.6 v2.2
        M20 50.6 v2.2 M26 50.6 v2.2 M32 50.6 v2.2 M38 50.6 v2.2 M29 48.4 v2.2 M35 48.4 v2.2 M5 52.8 V55 M29 52.8 V55 M35 52.8 V55, stroke: brown, inside: true}
    - {use: palace-fort, at: [21, 30.5, 37], fill: red}
    - {use: heart, at: [8.2, 44.2, 4], fill: red}
    - {use: heart, at: [16.7, 44.2, 4], fill: red}
    - {use: heart, at: [25.3, 44.2, 4], fill: red}
    - {use: heart, at: [33.8, 44.2, 4], fill: red}
    - {path: M26 51.4 Q31 48.4 35 51.6 Q37.6 53.6 37.2 55 Q36.4 55.8 35.6 54.4 Q35.6 56.4 34.4 55.8 L33.2 54.2 Q33 56 31.8 55.2
        Q30.6 51 26 51.8 Z, fill: blue, fixed: true}
    - {path: M29.6 50.8 Q33 50.8 34.8 53, stroke: white}
    - {path: M38.4 56.4 l.2 .5 M31 56.6 v.5 M39 58.6 v.5, stroke: blue, width: 8}
    - {use: palace-elephant-running, at: [17.4, 59.6, 24]}
    - {use: monkey-waving, at: [35, 61, 9], flip: true}
    - {path: M-9 64.6 H1 q2 1.4 4 0 q2 1.4 4 0 q2 1.4 4 0 q2 1.4 4 0 q2 1.4 4 0 q2 1.4 4 -.4 q2 .6 4 -1.2 q2 1 4 -.8 q2 1.2 4 0 q2 1.2 4 0 V68.5 H-9 Z, fill: blue, fixed: true}
    - {path: M9 66.8 q4 1.2 8 .4 M22 66.8 q3 .2 5 -.8 M32 64.6 q3 1 6 0, stroke: white}
    - {use: water-lily, at: [3.8, 64.4, 5.5]}
    # Below the blue domes, the peacock shows off on the walk to the fountain.
    - {path: M71 44 Q74 40 78 44 H106 Q111 39 121 44 V56 H71 Z, fill: green-deep}
    - {path: M71 53 Q74 50 77 53 Q80 50 84 53 H98 Q102 50 105 53 Q109 50 112 53 H121 V62 H71 Z, fill: pink}
    - {path: M72.6 53.6 h.1 M75 52.8 h.1 M73.8 56 h.1 M72.4 59 h.1 M75.4 59.4 h.1 M93 56 h.1 M108.4 53 h.1 M110.4 55 h.1 M109.2 57.4 h.1, fill: white, thick: 1, stroke: none, texture: true}
    - {path: M87 48 H95 Q95 57 104 58 Q112 59 121 62 V68.5 H71 V62 Q86 60 87 48 Z, fill: yellow-pale}
    - {use: palace-domes, at: [91, 30.5, 37], fill: blue}
    - {use: circle, at: [78.2, 44.2, 4], fill: blue}
    - {use: circle, at: [86.7, 44.2, 4], fill: blue}
    - {use: circle, at: [95.3, 44.2, 4], fill: blue}
    - {use: circle, at: [103.8, 44.2, 4], fill: blue}
    - {path: M78 66.4 a6 1.2 0 1 0 12 0 a6 1.2 0 1 0 -12 0 M93.5 65 a8 1.8 0 1 0 16 0 a8 1.8 0 1 0 -16 0, fill: brown-pale, stroke: none}
    - {use: palace-fountain, at: [101, 58.6, 15]}
    - {use: palace-peacock, at: [84, 58.2, 17.5]}
    - {use: marigolds, at: [74.6, 65.8, 7], fill: pink-deep}
    # Among the dunes by the green canopies, the camel helps itself to mangoes.
    - {rect: [71, 98.5, 50, 14], fill: blue-pale}
    - {path: M71 108 Q82 101 94 108 Q106 102 121 107 V147 H71 Z, fill: yellow-pale}
    - {path: M71 129 Q80 123 92 129 Q104 133 121 127 V147 H71 Z, fill: brown-pale}
    - {use: palace-tents, at: [91, 104.5, 37], fill: green}
    - {use: triangle, at: [78.2, 118.2, 4], fill: green}
    - {use: triangle, at: [86.7, 118.2, 4], fill: green}
    - {use: triangle, at: [95.3, 118.2, 4], fill: green}
    - {use: triangle, at: [103.8, 118.2, 4], fill: green}
    - {path: M96 147 Q93 135 104 134.4 Q112 133.6 121 135 V147 Z, fill: green}
    - {ellipse: [87.5, 138, 7, 0.9], fill: brown, stroke: none, texture: true}
    - {use: mango-tree, at: [102.5, 130.4, 15]}
    - {use: palace-camel, at: [88.4, 131.1, 15]}
    - {use: palace-fronds, at: [75.5, 135.4, 8]}
    # In the jungle by the yellow palace, the tiger leaps the stream and a frog looks on.
    - {rect: [-9, 98.5, 50, 14], fill: blue-pale}
    - {path: M-9 110 Q0 100 6 106 Q12 99 21 105 Q30 99 35 106 Q39 103 41 106 V134 H-9 Z, fill: green-deep}
    - {path: M-9 130 Q6 126 16 130 Q30 127 41 130 V147 H-9 Z, fill: green}
    - {path: M17 122 H22 Q19 130 25 134 Q30 138 30 147 H9 Q16 138 15 132 Q14 126 17 122 Z, fill: blue-pale}
    - {use: palace-tiers, at: [21, 104.5, 37], fill: yellow}
    - {use: star, at: [8.2, 118.2, 4], fill: yellow-deep}
    - {use: star, at: [16.7, 118.2, 4], fill: yellow-deep}
    - {use: star, at: [25.3, 118.2, 4], fill: yellow-deep}
    - {use: star, at: [33.8, 118.2, 4], fill: yellow-deep}
    - {use: palace-fronds, at: [36.5, 128.6, 9]}
    - {use: palace-tiger, at: [19.3, 131.5, 17]}
    - {use: frog, at: [33.5, 135.4, 6]}
    - {use: palace-fronds, at: [5.5, 134, 11]}
  front:
    # The parasols before the lanes, the joints of the paving, then the arrows.
    - {use: palace-shelter, at: [6, 83.5, 10], fill: red}
    - {use: palace-shelter, at: [56, 33.5, 10], fill: blue}
    - {use: palace-shelter, at: [106, 83.5, 10], fill: green}
    - {use: palace-shelter, at: [56, 133.5, 10], fill: yellow}
    - {path: M41 28.5 H71 V68.5 H111 V98.5 H71 V138.5 H41 V98.5 H1 V68.5 H41 Z M51 28.5 V138.5 M61 28.5 V138.5 M1 78.5 H111 M1 88.5 H111}
    - {path: M41 38.5 H71 M41 48.5 H71 M41 58.5 H71 M41 108.5 H71 M41 118.5 H71 M41 128.5 H71 M41 68.5 H71 V98.5 H41 Z}
    - {path: M11 68.5 V98.5 M21 68.5 V98.5 M31 68.5 V98.5 M81 68.5 V98.5 M91 68.5 V98.5 M101 68.5 V98.5}
    - {path: M4.6 89.3 l1.4 -2 l1.4 2 l-1.4 -.5 Z M50.2 32.1 l2 1.4 l-2 1.4 l.5 -1.4 Z M104.6 77.7 l1.4 2 l1.4 -2 l-1.4 .5 Z M61.8 132.1 l-2 1.4 l2 1.4 l-.5 -1.4 Z, fill: frame, stroke: none, solid: true}
    - {use: palace-way, at: [56, 83.5, 100]}
