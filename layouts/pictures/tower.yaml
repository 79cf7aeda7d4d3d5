# Three dice on top of one another.
- {use: die, at: [47, 81, 38], fill: blue-pale}
- {use: die, at: [54, 50, 38], fill: yellow}
- {use: die, at: [48, 19, 38], fill: red-pale}
- {star: [16, 34, 12, 4], points: 4, fill: yellow}
- {star: [85, 20, 10, 3.5], points: 4, fill: yellow}
- {star: [85, 76, 9, 3], points: 4, fill: yellow}
