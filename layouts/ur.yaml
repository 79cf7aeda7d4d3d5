plan:
  key: {"*": rosette}
  rows: |
    * o o o . . * o
    o o o * o o o o
    * o o o . . * o
