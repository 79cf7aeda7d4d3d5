style: points
plan:
  rows: |
    . . o o o . .
    . . o o o . .
    o o o o o o o
    o o o F o o o
    G G G G G G G
    . . G G G . .
    . . G G G . .
  key: {F: fox, G: geese}
  join: alternate
# The fox slips out of the wood, and the geese march up from their pond to meet it in the yard.
scene:
  theme: garden
  size: [76, 110]
  cells: [3, 24, 70, 70]
  title: [38, 5.2, 50, 6.4]
  paving: {plain: [yard-stone], width: 6}
  back:
    - {rect: [-9, -9, 94, 40], fill: blue-pale, stroke: none}
    - {use: sun, at: [5.6, 5.6, 8]}
    - {use: cloud, at: [70.6, 4.4, 7]}
    - {path: M-9 17 Q8 11 26 15 Q44 19 56 13 Q68 9 85 13 V40 H-9 Z, fill: green-pale}
    - {use: wood-fir, at: [55, 15.4, 10]}
    - {use: wood-fir, at: [72, 14, 13]}
    - {use: wood-fir, at: [63.4, 15, 13]}
    - {path: M-9 23 Q14 19 38 21 Q60 24 85 20 V120 H-9 Z, fill: green-pale}
    - {use: tractor-red, at: [30, 16.4, 8.4]}
    - {use: haystack, at: [39.4, 17.6, 6.4]}
    - {use: scarecrow, at: [46.6, 16.8, 8.4]}
    # The farm.
    - {use: farm, at: [11.6, 24.6, 21]}
    - {use: pig-standing, at: [6.4, 38.4, 9]}
    - {use: hen-pecking, at: [16.6, 39.4, 7], flip: true}
    # The edge of the wood.
    - {use: tree, at: [68.6, 24.6, 14]}
    - {use: owl-watching, at: [68.8, 22.6, 4.6]}
    - {use: bush, at: [58.4, 25, 7]}
    - {use: fox-sneaking, at: [64, 35.6, 18]}
    # The yard.
    - path: >-
        M27 24.4 H49 Q52.6 24.4 52.6 28 V41 Q52.6 44.4 56 44.4 H69 Q72.8 44.4 72.8 48 V70 Q72.8 73.8 69 73.8 H56
        Q52.6 73.8 52.6 77 V90 Q52.6 93.8 49 93.8 H27 Q23.4 93.8 23.4 90 V77 Q23.4 73.8 20 73.8 H7 Q3.2 73.8 3.2 70 V48
        Q3.2 44.4 7 44.4 H20 Q23.4 44.4 23.4 41 V28 Q23.4 24.4 27 24.4 Z
      fill: yellow-pale
    # The pond.
    - {path: M-9 80 Q4 76 14 78.6 Q22 81 21 90 Q20 97 16 101 Q8 107 -9 103 Z, fill: blue}
    - {path: M2 91 Q3.5 90 5 91 Q6.5 92 8 91 M11 99 Q12.5 98 14 99 Q15 99.6 16 99, stroke: white}
    - {use: reeds, at: [3.4, 78.6, 7]}
    - {use: goose-swimming, at: [12.6, 85, 12]}
    - {use: goose-swimming, at: [14.6, 94, 5], fill: yellow}
    - {use: lily-pad, at: [5.4, 98.6, 6]}
    - {use: frog, at: [5.4, 96.4, 5]}
    # The goose house, and the sentry who sounds the alarm.
    - {path: M62 88 V93 M72 88 V93, fill: brown, thick: 0.9}
    - {rect: [60.6, 81, 12.8, 9], fill: red}
    - {path: M63 81 V90 M71 81 V90, stroke: red-deep}
    - {path: M58.8 82 L67 75.4 L75.2 82 Z, fill: brown}
    - {path: M64.4 90 V85.6 A2.6 2.6 0 0 1 69.6 85.6 V90 Z, fill: brown-deep}
    - {path: M64.4 90 H69.6 L67.6 96 H61 Z, fill: brown}
    - {path: M63.3 92 H68.9 M62.2 94 H68.3}
    - {use: gosling, at: [67, 87.6, 4.6], flip: true}
    - {use: sunflower, at: [56.2, 87.6, 7.6]}
    - {path: M18 110 Q20 104 30 104.6 Q44 106 54 103 Q60 100 61 96 H67.6 Q66 106 56 110 Z, fill: brown-pale}
    - {use: farm-goose, at: [52, 101.6, 12], fill: blue}
    - {use: gosling, at: [42.6, 103.4, 6]}
    - {use: gosling, at: [35.6, 103.4, 6]}
    - {use: gosling, at: [28, 103, 5.4], rotate: -20}
    - {use: goose, at: [69.6, 102.6, 11], flip: true}
    - {use: daisies, at: [13, 107, 4]}
  front:
    - {use: fox-print, at: [38, 59, 7]}
    - {use: goose-nest, at: [8, 69, 7.4], repeat: 7, step: [10, 0]}
    - {use: goose-nest, at: [28, 79, 7.4], repeat: 3, step: [10, 0]}
    - {use: goose-nest, at: [28, 89, 7.4], repeat: 3, step: [10, 0]}
