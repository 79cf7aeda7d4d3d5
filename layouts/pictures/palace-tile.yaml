# A square of the way, embroidered with a lotus.
- {rect: [0, 0, 100, 100], fill: light, stroke: none}
- {use: palace-corners, at: [50, 50, 100], texture: true}
- {path: M50 50 Q32 34 50 17 Q68 34 50 50 Q66 32 83 50 Q66 68 50 50 Q68 66 50 83 Q32 66 50 50 Q34 68 17 50 Q34 32 50 50 Z,
    fill: pink-pale, stroke: pink, width: 1.4, rotate: 45, texture: true}
- {path: M50 50 Q32 34 50 15 Q68 34 50 50 Q66 32 85 50 Q66 68 50 50 Q68 66 50 85 Q32 66 50 50 Q34 68 15 50 Q34 32 50 50 Z,
    fill: pink-pale, stroke: pink, width: 1.4, texture: true}
- {star: [50, 50, 17, 7], points: 8, fill: pink, stroke: none, texture: true}
- {circle: [50, 50, 6], fill: accent, stroke: light, width: 1.6, texture: true}
