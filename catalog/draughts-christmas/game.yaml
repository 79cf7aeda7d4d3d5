extends: draughts-polish
stands-alone: true
differs-covers: [aim, turn-order, king-capture, king-landing, end]
minutes: 30
theme: christmas
emblem: reindeer
cover: cover-draughts-christmas
rules: draughts-christmas
layout: chequer-christmas
size: large
sides:
  - name: white
    picture: reindeer
    faces:
      man: [face-reindeer, face-reindeer-winking, face-reindeer-wise, face-reindeer-muffled]
      king: [face-reindeer-king, face-reindeer-king-winking, face-reindeer-king-wise, face-reindeer-king-muffled]
  - name: black
    colour: green
    picture: elf-capped
    faces:
      man: [face-elf, face-elf-plaited, face-elf-bearded, face-elf-winking]
      king: [face-elf-king, face-elf-king-plaited, face-elf-king-bearded, face-elf-king-winking]
options:
  size:
    choices:
      10: {layout.grid.columns: 10, layout.grid.rows: 10, rules.start.rows: 4}
      8: {layout.grid.columns: 8, layout.grid.rows: 8, rules.start.rows: 3}
