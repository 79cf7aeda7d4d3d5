# Snow in the corners of a square. It looks the same to both players.
- {star: [12, 12, 5, 1.8], points: 4, fill: accent, stroke: none, repeat: 4}
