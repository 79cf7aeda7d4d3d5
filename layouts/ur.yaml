plan:
  key: {"*": rosette}
  rows: |
    * o o o . . * o
    o o o * o o o o
    * o o o . . * o
inlays:
  inlay-rosette: [rosette]
  inlay-eyes: [b1 d1 b3 d3 g2]
  inlay-dots: [c1 c3 b2 e2 h2]
  inlay-stars: [c2 f2]
  inlay-steps: [a2 h1 h3]
