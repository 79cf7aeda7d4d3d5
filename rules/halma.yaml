family: hopping
camps:
  1: [s]
  2: [s, nw]
  3: [s, nw, ne]
filled: own
