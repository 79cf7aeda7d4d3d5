family: route
routes:
  - d1 c1 b1 a1 a2..h2 h1 g1
  - d3 c3 b3 a3 a2..h2 h3 g3
pieces: 5
lost: 6
captures: stack
pictures: {rosette: rosette}
