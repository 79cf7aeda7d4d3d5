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
    [8.2, 44.2], [16.5, 44.2], [24.7, 44.2], [33, 44.2],
    [79, 44.2], [87.3, 44.2], [95.5, 44.2], [103.8, 44.2],
    [79, 118.6], [87.3, 118.6], [95.5, 118.6], [103.8, 118.6],
    [8.2, 118.6], [16.5, 118.6], [24.7, 118.6], [33, 118.6],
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
    - {rect: [-9, 22.3, 130, 6], fill: pink-pale}
    - {rect: [-9, 22, 130, 1.2], fill: pink}
    - {rect: [-9, 27, 130, 120], fill: green-pale}
    - {use: palace-garland, at: [9, 24.3, 16]}
    - {use: palace-garland, at: [25, 24.3, 16]}
    - {use: palace-garland, at: [87, 24.3, 16]}
    - {use: palace-garland, at: [103, 24.3, 16]}
    - {use: parrot-perched, at: [16.6, 19.75, 7.4]}
    - {path: M16.45 22.5 l.3 -.5 l.15 .55 M17.2 22.55 l.15 -.55 l.35 .5}
    - {use: palace, at: [56, 5, 44.4]}
    - {use: palace-rani, at: [56, 21.2, 11]}
    # Below the red fort, the elephant romps in the moat and gives a monkey a shower.
    - {path: M-9 42 Q0 36 4 42 H36 Q38 38 41 41 V54 H-9 Z, fill: green-deep}
    - {rect: [-9, 53, 50, 15.5], fill: blue-pale}
    - {path: M3.1 48.4 H38.1 L40 55 H1.4 Z, fill: orange-pale}
    - {path: M0 50.6 H41 M0 52.8 H41 M5 48.4 v2.2 M11 48.4 v2.2 M17 48.4 v2.2 M23 48.4 v2.2 M2.6 50.6 v2.2 M8 50.6 v2.2 M14 50.6 v2.2
        M20 50.6 v2.2 M26 50.6 v2.2 M32 50.6 v2.2 M38 50.6 v2.2 M29 48.4 v2.2 M35 48.4 v2.2 M5 52.8 V55 M29 52.8 V55 M35 52.8 V55, stroke: brown, inside: true}
    - {use: palace-fort, at: [20.6, 30.9, 36], fill: red}
    - {use: heart, at: [8.2, 44.2, 4], fill: red}
    - {use: heart, at: [16.5, 44.2, 4], fill: red}
    - {use: heart, at: [24.7, 44.2, 4], fill: red}
    - {use: heart, at: [33, 44.2, 4], fill: red}
    - {path: M26 51.4 Q31 48.4 35 51.6 Q37.6 53.6 37.2 55 Q36.4 55.8 35.6 54.4 Q35.6 56.4 34.4 55.8 L33.2 54.2 Q33 56 31.8 55.2
        Q30.6 51 26 51.8 Z, fill: blue, fixed: true}
    - {path: M29.6 50.8 Q33 50.8 34.8 53, stroke: white}
    - {path: M37.8 56.4 l.2 .5 M30.4 56.6 v.5, stroke: blue, width: 8}
    - {use: palace-elephant-running, at: [17.4, 59.6, 24]}
    - {use: monkey-waving, at: [34.2, 60.8, 8.6], flip: true}
    - {path: M-9 64 H1 q2 1.4 4 0 q2 1 4 -.4 q2 .6 4 0 q2 1.4 4 .8 q2 1.4 4 0 q2 1.4 4 -.4 q2 .6 4 -1.2 q2 1 4 -.8 q2 1.2 4 0 q2 1.2 4 0 V68.5 H-9 Z, fill: blue, fixed: true}
    - {path: M26 65.8 q2 0 3.4 -.8 M31.4 64.8 q3 1 6 0, stroke: white}
    - {use: water-lily, at: [3.6, 63.4, 5]}
    # Below the blue domes, the peacock takes his chicks for a walk.
    - {path: M71 44 Q74 40 78 44 H106 Q111 39 121 44 V56 H71 Z, fill: green-deep}
    - {path: M71 53 Q74 50 77 53 Q80 50 84 53 H98 Q102 50 105 53 Q109 50 112 53 H121 V62 H71 Z, fill: pink}
    - {path: M75 53.2 h.1 M77.4 55 h.1 M74.6 57 h.1 M80.2 53.2 h.1 M81 56.2 h.1 M83.8 54.4 h.1 M108.4 53 h.1 M110.4 55 h.1 M109.2 57.4 h.1, fill: white, thick: 1, stroke: none, texture: true}
    - {path: M87.5 48 H95.3 Q95.6 57 104 58 Q112 59 121 62 V68.5 H71 V60 Q86.6 59 87.5 48 Z, fill: yellow-pale}
    - {use: palace-domes, at: [91.4, 30.9, 36], fill: blue}
    - {use: circle, at: [79, 44.2, 4], fill: blue}
    - {use: circle, at: [87.3, 44.2, 4], fill: blue}
    - {use: circle, at: [95.5, 44.2, 4], fill: blue}
    - {use: circle, at: [103.8, 44.2, 4], fill: blue}
    - {path: M93 65.1 a6 .9 0 1 0 12 0 a6 .9 0 1 0 -12 0 M75 65.1 a7 .7 0 1 0 14 0 a7 .7 0 1 0 -14 0, fill: brown-pale, stroke: none}
    - {use: palace-peachick, at: [85.6, 61.6, 7.6]}
    - {use: palace-peachick, at: [78, 62, 6.4], rotate: 14}
    - {use: palace-peacock, at: [99, 57.4, 16.6]}
    - {use: marigolds, at: [108.4, 64, 6], fill: pink-deep}
    # Among the dunes by the green canopies, the camel has its eye on the mangoes.
    - {rect: [71, 98.5, 50, 14], fill: blue-pale}
    - {path: M71 108 Q82 101 94 108 Q106 102 121 107 V147 H71 Z, fill: yellow-pale}
    - {path: M71 129 Q80 123 92 129 Q104 133 121 127 V147 H71 Z, fill: brown-pale}
    - {use: palace-tents, at: [91.4, 105.3, 36], fill: green}
    - {use: triangle, at: [79, 118.6, 4], fill: green}
    - {use: triangle, at: [87.3, 118.6, 4], fill: green}
    - {use: triangle, at: [95.5, 118.6, 4], fill: green}
    - {use: triangle, at: [103.8, 118.6, 4], fill: green}
    - {path: M96 147 Q93 135 104 134.4 Q112 133.6 121 135 V147 Z, fill: green}
    - {ellipse: [86.7, 138.1, 6.6, 0.8], fill: brown, stroke: none, texture: true}
    - {use: mango-tree, at: [104.4, 131, 14]}
    - {use: palace-camel, at: [87.6, 131.3, 14.6]}
    - {use: palace-fronds, at: [76.6, 136, 6.6]}
    # In the jungle by the yellow palace, the tiger bounds up to a pond, where a frog sits on a leaf.
    - {rect: [-9, 98.5, 50, 14], fill: blue-pale}
    - {path: M-9 110 Q0 100 6 106 Q12 99 21 105 Q30 99 35 106 Q39 103 41 106 V134 H-9 Z, fill: green-deep}
    - {path: M-9 121 Q20 117 41 121 V147 H-9 Z, fill: green}
    - {path: M-9 130 Q4 125 18 127 Q30 128.6 41 126 V147 H-9 Z, fill: green-pale}
    - {path: M41 132.4 Q27 131.8 26.2 136.4 Q26 139 30 141 H41 Z, fill: blue, fixed: true}
    - {path: M28.4 137.6 q1 .5 2 .1 M35 138.4 q1.4 .4 2.8 -.2, stroke: white}
    - {ellipse: [34, 136, 3.8, 1.2], fill: green-deep, fixed: true}
    - {ellipse: [15.4, 137.2, 7.4, 0.9], fill: green, stroke: none, texture: true}
    - {use: palace-tiers, at: [20.6, 105.3, 36], fill: yellow}
    - {use: star, at: [8.2, 118.6, 4], fill: yellow-deep}
    - {use: star, at: [16.5, 118.6, 4], fill: yellow-deep}
    - {use: star, at: [24.7, 118.6, 4], fill: yellow-deep}
    - {use: star, at: [33, 118.6, 4], fill: yellow-deep}
    - {use: palace-fronds, at: [28.6, 127, 6.4]}
    - {use: palace-fronds, at: [4.6, 128, 8]}
    - {use: palace-tiger, at: [16.6, 131, 16]}
    - {use: frog, at: [34, 133.4, 6]}
    - {use: marigolds, at: [4.2, 135.6, 5.6], fill: pink-deep}
    # The cloth's border, sewn with gold.
    - {path: M39 26.5 H73 V66.5 H121 V100.5 H73 V147 H39 V100.5 H-9 V66.5 H39 Z, fill: frame}
    - {path: M-9 66.75 H39.25 V26.75 H72.75 V66.75 H121 M-9 100.25 H39.25 V147 M72.75 147 V100.25 H121, stroke: accent, width: 4, texture: true}
    - {path: M0.6 67.6 l.9 -.5 l.9 .5 l-.9 .5 Z m2.3 0 l.3 -.3 l.3 .3 l-.3 .3 Z
        M0.6 99.4 l.9 -.5 l.9 .5 l-.9 .5 Z m2.3 0 l.3 -.3 l.3 .3 l-.3 .3 Z
        M71.9 67.6 l.9 -.5 l.9 .5 l-.9 .5 Z m2.3 0 l.3 -.3 l.3 .3 l-.3 .3 Z
        M71.9 99.4 l.9 -.5 l.9 .5 l-.9 .5 Z m2.3 0 l.3 -.3 l.3 .3 l-.3 .3 Z,
        fill: accent, stroke: none, repeat: 12, step: [3.33, 0], texture: true}
    - {path: M40.1 27.4 l.5 .9 l-.5 .9 l-.5 -.9 Z m0 2.3 l.3 .3 l-.3 .3 l-.3 -.3 Z
        M71.9 27.4 l.5 .9 l-.5 .9 l-.5 -.9 Z m0 2.3 l.3 .3 l-.3 .3 l-.3 -.3 Z
        M40.1 100 l.5 .9 l-.5 .9 l-.5 -.9 Z m0 2.3 l.3 .3 l-.3 .3 l-.3 -.3 Z
        M71.9 100 l.5 .9 l-.5 .9 l-.5 -.9 Z m0 2.3 l.3 .3 l-.3 .3 l-.3 -.3 Z,
        fill: accent, stroke: none, repeat: 12, step: [0, 3.33], texture: true}
    - {path: M41.3 27.6 l.9 -.5 l.9 .5 l-.9 .5 Z m2.3 0 l.3 -.3 l.3 .3 l-.3 .3 Z,
        fill: accent, stroke: none, repeat: 9, step: [3.33, 0], texture: true}
  front:
    # The parasols before the lanes, the lanes' round ends, the gold braid between the squares, then the arrows.
    - {use: palace-shelter, at: [6, 83.5, 10], fill: red}
    - {use: palace-shelter, at: [56, 33.5, 10], fill: blue}
    - {use: palace-shelter, at: [106, 83.5, 10], fill: green}
    - {use: palace-shelter, at: [56, 133.5, 10], fill: yellow}
    - {path: M51 78.5 V73.5 Q51.4 78 56 78 Q60.6 78 61 73.5 V78.5 H66 Q61.5 78.9 61.5 83.5 Q61.5 88.1 66 88.5 H61 V93.5
        Q60.6 89 56 89 Q51.4 89 51 93.5 V88.5 H46 Q50.5 88.1 50.5 83.5 Q50.5 78.9 46 78.5 Z, fill: frame, stroke: none}
    - {path: M41 28.5 H71 V68.5 H111 V98.5 H71 V138.5 H41 V98.5 H1 V68.5 H41 Z M51 28.5 V78.5 H1 M61 28.5 V78.5 H111 M1 88.5 H51 V138.5 M111 88.5 H61 V138.5
        M51 73.5 Q51.4 78 56 78 Q60.6 78 61 73.5 M66 78.5 Q61.5 78.9 61.5 83.5 Q61.5 88.1 66 88.5
        M61 93.5 Q60.6 89 56 89 Q51.4 89 51 93.5 M46 88.5 Q50.5 88.1 50.5 83.5 Q50.5 78.9 46 78.5
        M41 38.5 H71 M41 48.5 H71 M41 58.5 H71 M41 108.5 H71 M41 118.5 H71 M41 128.5 H71 M41 68.5 H71 V98.5 H41 Z
        M11 68.5 V98.5 M21 68.5 V98.5 M31 68.5 V98.5 M81 68.5 V98.5 M91 68.5 V98.5 M101 68.5 V98.5, fill: accent, thick: 0.3, width: 1.8}
    - {path: M4.4 89.5 l1.6 -2.4 l1.6 2.4 l-1.6 -.6 Z M50 31.9 l2.4 1.6 l-2.4 1.6 l.6 -1.6 Z M104.4 77.5 l1.6 2.4 l1.6 -2.4 l-1.6 .6 Z M62 131.9 l-2.4 1.6 l2.4 1.6 l-.6 -1.6 Z, fill: ink, stroke: light, width: 2, solid: true}
    - {use: palace-way, at: [56, 83.5, 100]}
