grid: {columns: 7, rows: 6}
tint: blue
# Fruit falls from the branches to the grass, down seven lanes of sky between two trunks.
scene:
  theme: garden
  size: [82, 112]
  cells: [6, 34, 70, 60]
  title: [41, 7, 46, 7]
  draws: [ruling]
  back:
    - {rect: [-2, -2, 86, 100], fill: blue-pale, stroke: none}
    - {rect: [6.4, 22, 9.2, 74], fill: blue, repeat: 7, step: [10, 0]}
    - {circle: [11, 39, 4.1], fill: white, repeat: 7, step: [10, 0]}
    - {path: M11 37 v3.6 m-1.7 -1.7 l1.7 1.9 l1.7 -1.9, stroke: blue-pale, width: 9, repeat: 7, step: [10, 0]}
    - {circle: [11, 49, 4.1], fill: white, repeat: 7, step: [10, 0]}
    - {path: M11 47 v3.6 m-1.7 -1.7 l1.7 1.9 l1.7 -1.9, stroke: blue-pale, width: 9, repeat: 7, step: [10, 0]}
    - {circle: [11, 59, 4.1], fill: white, repeat: 7, step: [10, 0]}
    - {path: M11 57 v3.6 m-1.7 -1.7 l1.7 1.9 l1.7 -1.9, stroke: blue-pale, width: 9, repeat: 7, step: [10, 0]}
    - {circle: [11, 69, 4.1], fill: white, repeat: 7, step: [10, 0]}
    - {path: M11 67 v3.6 m-1.7 -1.7 l1.7 1.9 l1.7 -1.9, stroke: blue-pale, width: 9, repeat: 7, step: [10, 0]}
    - {circle: [11, 79, 4.1], fill: white, repeat: 7, step: [10, 0]}
    - {path: M11 77 v3.6 m-1.7 -1.7 l1.7 1.9 l1.7 -1.9, stroke: blue-pale, width: 9, repeat: 7, step: [10, 0]}
    - {circle: [11, 89, 4.1], fill: white, repeat: 7, step: [10, 0]}
    - {path: M11 87 v3.6 m-1.7 -1.7 l1.7 1.9 l1.7 -1.9, stroke: blue-pale, width: 9, repeat: 7, step: [10, 0]}
    - {path: M9.8 28 h2.4 v2.6 h1.8 l-3 3.4 l-3 -3.4 h1.8 Z, fill: white, repeat: 7, step: [10, 0]}
    # The crowns of the two trees meet overhead.
    - {rect: [-2, -2, 86, 22], fill: green-deep}
    - {circle: [1, 20, 6.4], fill: green-deep, join: true, repeat: 9, step: [10, 0]}
    # Each trunk forks into a bough, and the left one carries the middle pear.
    - {path: M-2 96 Q3 60 -1 20 V10 H3 Q3 17 3.8 20.4 Q6.4 18.6 11 18.6 Q28 18.4 44 19 Q46.4 19.6 44 20.3 Q28 21 12 20.9 Q5 21 4.8 28 Q3.6 60 5.4 96 Z, fill: brown}
    - {path: M84 96 Q79 60 83 20 V10 H79 Q79 17 78.2 20.4 Q75.6 18.4 71 18.4 Q60 18.6 49 19.5 Q46.6 20.2 49 20.8 Q60 21 70 20.9 Q77 21 77.2 28 Q78.4 60 76.6 96 Z, fill: brown}
    - {path: M2.6 44 v6 M2.4 76 v8 M79.6 62 v7 M79.4 82 v5, stroke: brown-deep}
    - {rect: [-2, -2, 86, 12], fill: green, fixed: true}
    - {circle: [-1, 10, 8], fill: green, join: true, repeat: 8, step: [12, 0]}
    - {use: apple, at: [11, 24, 7.5], repeat: 4, step: [20, 0]}
    - {use: pear, at: [21, 24, 8.5], repeat: 3, step: [20, 0]}
    - {use: squirrel-hopping, at: [11, 13, 14]}
    - {use: owl-watching, at: [72, 13.5, 12]}
    - {use: apple, at: [4, 4, 5], rotate: -15}
    - {use: pear, at: [78, 4, 5.6], rotate: 15}
    # The grass, where the hedgehog and the rabbit wait for windfalls.
    - {path: M-2 94 H84 V114 H-2 Z, fill: green, fixed: true}
    - {path: M-2 104 Q20 99 42 103 T84 102 V114 H-2 Z, fill: green-pale, fixed: true}
    - {use: tuft, at: [6, 96.6, 4], repeat: 8, step: [10, 0]}
    - {use: apple, at: [13, 100.4, 6], rotate: -20}
    - {use: hedgehog-walking, at: [15, 105, 14]}
    - {use: daisies, at: [27, 107, 6]}
    - {use: apple, at: [37, 103, 6], repeat: 2, step: [9, 0]}
    - {use: pear, at: [41.5, 101.6, 7.5]}
    - {path: M32.5 104 H50.5 L48.5 110.6 H34.5 Z, fill: brown-pale}
    - {path: M32 106.2 H51 M32 108.4 H51 M37 104 V111 M41.5 104 V111 M46 104 V111, stroke: brown, inside: true}
    - {use: snail, at: [57, 107.5, 7], flip: true}
    - {use: rabbit-sitting, at: [71, 104, 14], flip: true}
