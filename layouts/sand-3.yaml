grid: {columns: 3, rows: 3}
tint: yellow
# Four pieces of driftwood on a beach, where the crab plays crosses and the seal rings.
scene:
  theme: garden
  stretch: true
  size: [108, 150]
  cells: [9, 38, 90, 90]
  title: [54, 8, 56, 9]
  draws: [ruling]
  back:
    - {rect: [-2, -2, 112, 30], fill: blue-pale, stroke: none}
    - {use: sun, at: [97, 9, 15]}
    - {use: cloud, at: [12, 7, 14]}
    - {rect: [-2, 20, 112, 20], fill: blue}
    - {path: M76 20 Q88 14 110 18 V21 Q90 23 76 20 Z, fill: green}
    - {use: dinghy, at: [20, 19, 13]}
    - {use: harbour-whale, at: [58, 21, 14]}
    - {path: M32 25 q1.5 1 3 0 t3 0 M72 26 q1.5 1 3 0 t3 0 M3 27 q1.5 1 3 0 t3 0, stroke: white, width: 5}
    - {path: M-2 31 q7 -4 14 -1 t14 0 t14 0 t14 0 t14 0 t14 0 t14 0 t14 0 V40 H-2 Z, fill: white}
    - {path: M-2 34 Q20 30 40 34 T80 34 T110 32 V152 H-2 Z, fill: yellow-pale}
    - {use: beach-parasol, at: [98, 29, 17], rotate: 8}
    - {rect: [12, 41, 24, 24], round: 7, fill: white, stroke: none, repeat: 3, step: [30, 0]}
    - {rect: [12, 71, 24, 24], round: 7, fill: white, stroke: none, repeat: 3, step: [30, 0]}
    - {rect: [12, 101, 24, 24], round: 7, fill: white, stroke: none, repeat: 3, step: [30, 0]}
    - {path: M9 68.4 Q30 67 54 68 T99 67.6 M9 97.6 Q30 99 54 98 T99 98.4 M10.5 68.3 L6 65.5 M97 98.4 L102 101, fill: brown, thick: 2}
    - {path: M39.4 39 Q38 60 39 83 T38.6 127 M68.6 39 Q70 60 69 83 T69.4 127, fill: brown, thick: 2}
    - {path: M37.6 66.6 l2.8 2.8 m0 -2.8 l-2.8 2.8 M37.6 96.6 l2.8 2.8 m0 -2.8 l-2.8 2.8, fill: white, thick: 0.7, repeat: 2, step: [30, 0]}
    - {use: beach-starfish, at: [5.4, 83, 9], rotate: -15}
    - {path: M103 46 v3 m-1.4 -2.4 l1.4 2.4 l1.4 -2.4 M104.6 52 v3 m-1.4 -2.4 l1.4 2.4 l1.4 -2.4, stroke: brown, repeat: 3, step: [0, 13]}
    - {use: beach-gull, at: [103, 89, 9], flip: true}
    - {path: M-2 146 Q24 141 54 146 T110 144 V152 H-2 Z, fill: yellow}
    - {use: face-cross, at: [28, 131.5, 8], fill: red, rotate: 12}
    - {use: beach-crab, at: [17, 139, 21]}
    - {use: beach-castle, at: [51, 138.5, 20]}
    - {use: beach-bucket, at: [67, 142, 11]}
    - {use: beach-seal, at: [91, 138, 22], flip: true}
