extends: ur
pieces: 7
dice: {count: 4, faces: [0, 1]}
lost: null
captures: send-back
again: rosette
safe: d2
