side: white
shapes:
  - {path: M50 50 V8 M39 14 L50 25 L61 14, fill: side, thick: 5, repeat: 6}
  - {star: [50, 50, 18, 11], fill: side, points: 6, join: true}
  - {circle: [50, 50, 4.5], fill: blue-pale}
