chapter: races
players: {min: 2, max: 4}
age: 6
minutes: 30
size: large
theme: wood
emblem: gnome-in-hats
cover: cover-hats
rules: hats
layout: hats
sides:
  - {name: green, symbol: triangle, faces: {hat: cone-grandad}}
  - {name: red, symbol: heart, faces: {hat: cone-lass}}
  - {name: blue, symbol: circle, faces: {hat: cone-scholar}}
  - {name: yellow, symbol: star, faces: {hat: cone-ginger}}
pieces:
  hat: hat
  die: die
options:
  ending:
    choices:
      offensive: {rules.winner: prisoners}
      defensive: {rules.winner: survivor}
  seats: {sets: rules.seats, list: true}
page:
  steps: [own-piece move, capture, refuge, turn-order]
  special: [leftover, rest, must-move, golden-hat golden-move]
diagrams:
  cover: {rule: capture, position: "G:G34:B31", turns: 3 34-31, crop: ["34", "33", "31"]}
  home: {rule: refuge, position: "G:G2+B+G", turns: 3 2-refuge, crop: [G, "51", "2"]}
