chapter: puzzles
players: {min: 2, max: 6, more: true, solo: true}
age: 6
minutes: 30
emblem: sticks
rules: mikado
pieces:
  mikado: {form: band, colour: blue, pattern: spiral}
  mandarin: {form: band, colour: yellow, pattern: rings}
  bonze: {form: band, colour: orange, pattern: diamonds}
  samurai: {form: band, colour: green, pattern: zigzag}
  worker: {form: band, colour: red, pattern: dots}
needs: [skewers, pencil]
options:
  rounds: {sets: rules.rounds, min: 1, max: 99}
diagrams:
  heap: {rule: setup, show: position}
  turns: {rule: notation, show: turns, turns: [3 2 5, "0", 2 10 3* 3*, 20 5*]}
extras:
  scores:
    sheet:
      banner: {at: [0, 0, 180, 20], sticks: true}
      rows: {repeat: "{rounds}"}
