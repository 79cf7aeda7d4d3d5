# A goose game for a classroom, with its own squares and pictures. Its text is in en.yaml and fr.yaml.
# Try: coffret kit school-day --games examples
extends: goose
players: {min: 2, max: 6}
age: 6
minutes: 15
emblem: book

layout:
  spiral: {goal: 40}
  scenery: [school, tree, ball, flower, butterfly]

rules:
  dice: {count: 1}
  overshoot: win
  pictures: {start: house, goal: school}
  squares:
    - {at: 3 14 26, picture: book, name: reading, move: 3}
    - {at: 7, picture: bus, go: 16}
    - {at: 11 30, picture: clock, name: late, miss: 1}
    - {at: 19 33, picture: apple, name: snack, again: true}
    - {at: 23, picture: umbrella, name: rain, move: -2}
    - {at: 37, picture: pencil, name: pencil-case, go: 28}

sides:
  - {name: red, symbol: heart}
  - {name: blue, symbol: circle}
  - {name: green, symbol: triangle}
  - {name: yellow, symbol: star}
  - {name: purple, symbol: diamond}
  - {name: orange, symbol: square}
pieces:
  pawn: {picture: satchel}

diagrams:
  start: {players: 6}
  goose: null
  first: {rule: squares, turns: 3, crop: 0..7}

pictures:
  book:
    - {rect: [4, 26, 92, 58], round: 4, fill: red}
    - {path: M50 28 Q32 14 11 20 V74 Q32 68 50 80 Z, fill: white, mirror: true}
    - {path: M19 34 Q31 32 42 38 M19 47 Q31 45 42 51 M19 60 Q31 58 42 64, mirror: true}
  bus:
    - {rect: [4, 22, 92, 52], round: 10, fill: yellow}
    - {rect: [12, 31, 20, 18], round: 3, fill: blue-pale, mirror: true}
    - {rect: [40, 31, 20, 18], round: 3, fill: blue-pale}
    - {line: [4, 57, 96, 57]}
    - {circle: [26, 75, 11], fill: black, mirror: true}
    - {circle: [26, 75, 4], fill: white, mirror: true}
  clock:
    - {line: [36, 76, 26, 93], thick: 5, fill: grey, mirror: true}
    - {circle: [25, 21, 14], fill: yellow, mirror: true}
    - {circle: [50, 54, 36], fill: red}
    - {circle: [50, 54, 28], fill: white}
    - {line: [50, 34, 50, 54, 64, 62], width: 4}
  satchel:
    - {path: M36 22 V16 Q50 2 64 16 V22, width: 5}
    - {rect: [12, 22, 76, 68], round: 12, fill: side}
    - {path: M12 34 Q12 22 24 22 H76 Q88 22 88 34 V48 Q50 70 12 48 Z, fill: side-pale}
    - {rect: [26, 48, 11, 19], round: 2, fill: yellow, mirror: true}
  school:
    - {rect: [6, 50, 88, 42], fill: orange-pale}
    - {polygon: [2, 50, 12, 36, 88, 36, 98, 50], fill: red}
    - {rect: [34, 28, 32, 64], fill: yellow-pale}
    - {polygon: [28, 28, 50, 6, 72, 28], fill: red}
    - {circle: [50, 43, 9], fill: white}
    - {line: [50, 37, 50, 43, 55, 45], width: 2}
    - {rect: [42, 66, 16, 26], fill: blue}
    - {rect: [13, 60, 14, 16], fill: blue-pale, mirror: true}
