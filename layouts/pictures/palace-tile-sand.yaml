# A square of the way, embroidered with four buds in gold thread.
- {rect: [0, 0, 100, 100], fill: orange-pale, stroke: none}
- {use: palace-corners, at: [50, 50, 100], texture: true}
- {path: M50 42 C49 32 33 28 33 36 Q34 41 39 38 M50 42 C51 32 67 28 67 36 Q66 41 61 38 M50 14 Q61 25 50 35 Q39 25 50 14 Z,
    fill: light, stroke: accent, width: 2, repeat: 4, texture: true}
- {star: [50, 50, 11, 7], points: 8, fill: accent, stroke: none, texture: true}
