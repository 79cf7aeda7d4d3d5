# Hats leave and come home by the same lane.
- {polygon: [50, 2, 76, 34, 59, 34, 59, 66, 76, 66, 50, 98, 24, 66, 41, 66, 41, 34, 24, 34], fill: side}
