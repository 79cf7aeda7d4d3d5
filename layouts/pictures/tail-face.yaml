# A cow's head without eyes, mouth or hat. Her ears take the role side.
- {path: M37.7 26.2 C28.9 26.2 22.7 18.3 27.1 8.6 C29.8 14.8 35.9 16.6 43.8 17.4 Z, fill: yellow-pale, mirror: true, width: 3}
- {path: M31.5 31.5 C22.7 23.6 10.4 27.1 6 36.8 C12.2 47.4 25.4 47.4 30.6 42.1 Z, fill: side, mirror: true, width: 3}
- {path: M28 35.9 C22.7 30.6 15.7 32.4 12.2 37.2 C16.6 43 23.6 43 28 39.4 Z, fill: pink-pale, stroke: none, mirror: true}
- {path: M50 17.4 C65.8 17.4 72.9 28 72.9 43 C72.9 50 74.6 55.3 75.5 64.1 H24.5 C25.4 55.3 27.1 50 27.1 43 C27.1 28 34.2 17.4 50 17.4 Z, fill: white, width: 3}
- {path: M54.4 14.8 C56.2 23.6 50.9 28.9 52.6 37.7 C53.5 46.5 58.8 57 78.2 55.3 V14.8 Z M23.6 23.6 Q37.7 20.1 35.9 27.1 Q33.3 33.3 23.6 35 Z, fill: side, stroke: none, inside: true}
- {path: M50 55.3 C58.8 55.3 64.1 51.8 71.1 54.4 C82.6 58.8 83.4 73.8 74.6 81.7 C66.7 89.6 33.3 89.6 25.4 81.7 C16.6 73.8 17.4 58.8 28.9 54.4 C35.9 51.8 41.2 55.3 50 55.3 Z, fill: pink-pale, width: 3}
- {path: M14.8 65.8 C25.4 88.7 69.4 90.5 85.2 64.1 V92.2 H14.8 Z, fill: pink, stroke: none, inside: true, texture: true}
- {ellipse: [29.8, 60.6, 3.5, 1.8], fill: paper, stroke: none, rotate: -35, texture: true}
- {ellipse: [39.4, 63.2, 2.3, 3.2], fill: pink-deep, rotate: -25, mirror: true}
