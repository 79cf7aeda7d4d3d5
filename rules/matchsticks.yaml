family: matches
puzzle: 1
puzzles:
  - remove: 5
    make: 2
    figure: |
      +---+---+
      |   |   |
      +---+---+---+
      |   |   |   |
      +---+---+---+

  - riddle: four-triangles
    explanation: tetrahedron
    answer:
      - [4, 62, 92, 54]
      - [4, 62, 48, 2]
      - [92, 54, 48, 2]
      - [60, 84, 4, 62]
      - [92, 54, 60, 84]
      - [60, 84, 48, 2]

  - move: 2
    make: 4
    equal: true
    figure: |
      +---+---+
      |   |   |
      +---+---+---+---+
          |   |   |   |
          +---+---+---+

  - move: 3
    make: 3
    figure: |
      .   +---+---+
          |   |   |
          +---+---+
          |   |   |
          +---+---+

  - remove: 5
    make: 3
    equal: true
    figure: |
      +---+---+---+
      |   |   |   |
      +---+---+---+
      |   |   |   |
      +---+---+---+

  - remove: 5
    make: 5
    shape: triangles
    figure: |
      .           +
                 / \
                +---+
               / \ / \
              +---+---+
             / \ / \ / \
            +---+---+---+

  - move: 4
    make: 4
    equal: true
    figure: |
      .   +---+
          |   |
      +---+---+---+
      |   |   |   |
      +---+---+---+
          |   |
          +---+

  - move: 3
    make: 4
    shape: rhombi
    equal: true
    without: triangles
    figure: |
      .       +---+
             / \ / \
            +---+---+
             \ / \ /
              +---+

  - move: 6
    make: 6
    shape: rhombi
    equal: true
    without: triangles
    figure: |
      .           +
                 / \
            +---+---+---+
             \ /     \ /
              +       +
             / \     / \
            +---+---+---+
                 \ /
                  +

  - remove: 3
    make: 3
    equal: true
    figure: |
      +---+---+
      |   |   |
      +---+---+---+
      |   |   |   |
      +---+---+---+

practice:
  move: 2
  make: 2
  shape: triangles
  figure: |
    .

          +---+
         / \ / \
        +---+---+
