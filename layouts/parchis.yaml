style: track
cross: {arms: [A, B, C, D], length: 8, corners: false, start: 4, breadth: 2.25, numbered: true, anticlockwise: true}
tags:
  safe: 5 12 17 22 29 34 39 46 51 56 63 68
# Painted tiles under a Spanish village. On two sheets the seam follows the top of the side arms.
scene:
  size: [209.5, 258.5]
  cells: [1, 50, 207.5, 207.5]
  title: [44, 9, 76, 13]
  draws: [yards, places]
  places: [
    [19.55, 96.9], [52.45, 96.9], [30.1, 103.55], [41.9, 103.55],
    [157.05, 96.9], [189.95, 96.9], [167.6, 103.55], [179.4, 103.55],
    [19.55, 234.4], [52.45, 234.4], [30.1, 241.05], [41.9, 241.05],
    [157.05, 234.4], [189.95, 234.4], [167.6, 241.05], [179.4, 241.05],
  ]
  paving:
    start: [patio-start]
    safe: [patio-safe]
    home: [lane-badge]
  back:
    # A fiesta in a white village.
    - {rect: [-9, -9, 230, 60], fill: blue-pale, stroke: none}
    - {use: sun, at: [94, 10, 14]}
    - {path: M-9 32 Q30 18 70 29 Q110 18 146 26 Q180 14 220 26 V50 H-9 Z, fill: green-pale}
    - {use: windmill, at: [128, 17, 15]}
    - {rect: [-9, 40, 230, 230], fill: orange-pale}
    - {use: patio-house, at: [13, 30, 24], fill: blue}
    - {use: patio-house, at: [36, 31, 22], fill: green}
    - {use: patio-house, at: [172, 28.5, 27], fill: red}
    - {use: patio-house, at: [196, 29.5, 25], fill: blue}
    - {use: patio-orange-tree, at: [55, 35, 21]}
    - {use: patio-orange-tree, at: [152, 35, 21]}
    - {use: patio-bull, at: [78, 35, 25]}
    - {use: patio-dancer, at: [108, 33, 29]}
    - {use: chum-bear, at: [132, 37, 21]}
    - {use: patio-hat, at: [132, 27.6, 13]}
    - {use: patio-guitar, at: [134, 40, 15], rotate: 60}
    - {use: farm-cat, at: [184, 43.5, 9]}
    - {use: patio-geranium, at: [25, 44, 8]}
    - {path: M140.6 3 H220}
    - {path: M140.6 2.4 V29, fill: brown, thick: 0.9}
    - {path: M142 3 l2.2 5 l2.2 -5 Z, fill: red, repeat: 4, step: [16.5, 0]}
    - {path: M147.5 3 l2.2 5 l2.2 -5 Z, fill: yellow, repeat: 4, step: [16.5, 0]}
    - {path: M153 3 l2.2 5 l2.2 -5 Z, fill: green, repeat: 4, step: [16.5, 0]}
    # The fox plays the guitar.
    - {use: patio-plate, at: [36, 85, 70], fill: red}
    - {use: heart, at: [19.55, 96.9, 5], fill: red, repeat: 2, step: [32.9, 0]}
    - {use: heart, at: [30.1, 103.55, 5], fill: red, repeat: 2, step: [11.8, 0]}
    - {use: patio-geranium, at: [18, 85, 10], fill: red}
    - {use: chum-fox, at: [36, 79, 31], fill: red}
    - {use: patio-geranium, at: [54, 85, 10], fill: red}
    - {use: patio-guitar, at: [39, 83, 21], rotate: 58}
    # The rabbit has a fan.
    - {use: patio-plate, at: [173.5, 85, 70], fill: blue}
    - {use: circle, at: [157.05, 96.9, 5], fill: blue, repeat: 2, step: [32.9, 0]}
    - {use: circle, at: [167.6, 103.55, 5], fill: blue, repeat: 2, step: [11.8, 0]}
    - {use: patio-geranium, at: [155.5, 85, 10], fill: blue}
    - {use: chum-rabbit, at: [173.5, 79, 31], fill: blue}
    - {use: patio-geranium, at: [191.5, 85, 10], fill: blue}
    - {use: patio-fan, at: [183.5, 72.5, 14], fill: red, rotate: 20}
    # The frog picks oranges.
    - {use: patio-plate, at: [36, 222.5, 70], fill: green}
    - {use: triangle, at: [19.55, 234.4, 5], fill: green, repeat: 2, step: [32.9, 0]}
    - {use: triangle, at: [30.1, 241.05, 5], fill: green, repeat: 2, step: [11.8, 0]}
    - {use: patio-geranium, at: [18, 222.5, 10], fill: green}
    - {use: patio-orange-tree, at: [49, 217.5, 22]}
    - {use: chum-frog, at: [33, 217.5, 29], fill: green}
    # The lion waves his hat.
    - {use: patio-plate, at: [173.5, 222.5, 70], fill: yellow}
    - {use: star, at: [157.05, 234.4, 5], fill: yellow-deep, repeat: 2, step: [32.9, 0]}
    - {use: star, at: [167.6, 241.05, 5], fill: yellow-deep, repeat: 2, step: [11.8, 0]}
    - {use: patio-geranium, at: [155.5, 222.5, 10], fill: yellow}
    - {use: chum-lion, at: [173.5, 216.5, 31], fill: yellow}
    - {use: patio-geranium, at: [191.5, 222.5, 10], fill: yellow}
    - {use: patio-hat, at: [185.5, 211.5, 15], rotate: 35}
