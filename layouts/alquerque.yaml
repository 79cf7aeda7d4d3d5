style: points
plan:
  rows: |
    B B B B B
    B B B B B
    B B o W W
    W W W W W
    W W W W W
  key: {W: white, B: black}
  join: alternate
tint: brown
# A panel of glazed tiles, as in a courtyard of Andalusia.
scene:
  theme: stone
  facing: true
  size: [64, 80]
  cells: [7, 15, 50, 50]
  title: [32, 4.2, 30, 4.8]
  back:
    - {rect: [0, 0, 64, 80], fill: blue-deep}
    - {polygon: [0.7, 6.5, 0.7, 4.4, 1.4, 4.4, 1.4, 3, 2, 2, 2.6, 3, 2.6, 4.4, 3.3, 4.4, 3.3, 6.5], fill: light, stroke: none, repeat: 16, step: [4, 0]}
    - {rect: [0, 5.8, 64, 1.4], fill: light, stroke: none}
    - {polygon: [0.7, 73.5, 0.7, 75.6, 1.4, 75.6, 1.4, 77, 2, 78, 2.6, 77, 2.6, 75.6, 3.3, 75.6, 3.3, 73.5], fill: light, stroke: none, repeat: 16, step: [4, 0]}
    - {rect: [0, 72.8, 64, 1.4], fill: light, stroke: none}
    - {rect: [0, 8, 64, 64], fill: light, stroke: frame}
    - {use: zellige-star, at: [3.8, 11.56, 5.5], fill: blue, repeat: 5, step: [14.1, 0]}
    - {use: zellige-star, at: [10.85, 11.56, 5.5], fill: green, repeat: 4, step: [14.1, 0]}
    - {use: zellige-star, at: [3.8, 68.44, 5.5], fill: blue, repeat: 5, step: [14.1, 0]}
    - {use: zellige-star, at: [10.85, 68.44, 5.5], fill: green, repeat: 4, step: [14.1, 0]}
    - {use: zellige-star, at: [3.8, 18.67, 5.5], fill: green, repeat: 4, step: [0, 14.22]}
    - {use: zellige-star, at: [3.8, 25.78, 5.5], fill: blue, repeat: 3, step: [0, 14.22]}
    - {use: zellige-star, at: [60.2, 18.67, 5.5], fill: green, repeat: 4, step: [0, 14.22]}
    - {use: zellige-star, at: [60.2, 25.78, 5.5], fill: blue, repeat: 3, step: [0, 14.22]}
    - {rect: [7, 15, 50, 50], fill: accent, stroke: frame}
    - {rect: [7.9, 15.9, 48.2, 48.2], fill: ground, stroke: frame}
    - {rect: [12, 20, 40, 40], fill: light, stroke: none}
    - {path: M22 30 L12 20 H22 Z M22 30 L32 20 V30 Z M22 30 L32 40 H22 Z M22 30 L12 40 V30 Z, fill: blue-pale, stroke: none}
    - {path: M42 30 L32 20 H42 Z M42 30 L52 20 V30 Z M42 30 L52 40 H42 Z M42 30 L32 40 V30 Z, fill: green-pale, stroke: none}
    - {path: M22 50 L12 40 H22 Z M22 50 L32 40 V50 Z M22 50 L32 60 H22 Z M22 50 L12 60 V50 Z, fill: green-pale, stroke: none}
    - {path: M42 50 L32 40 H42 Z M42 50 L52 40 V50 Z M42 50 L52 60 H42 Z M42 50 L32 60 V50 Z, fill: blue-pale, stroke: none}
  paving: {plain: [zellige-point], width: 5}
