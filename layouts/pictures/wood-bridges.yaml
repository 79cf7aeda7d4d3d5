# The bridges of the hats' board. As one picture, they bend no seam.
- {use: wood-bridge, at: [15.6, 55.9, 14.4], rotate: 3}
- {use: wood-bridge, at: [39.5, 48.5, 14.4], rotate: -47}
- {use: wood-bridge, at: [62.7, 48.5, 14.4], rotate: 47}
- {use: wood-bridge, at: [85.6, 55.9, 14.4], rotate: -4}
