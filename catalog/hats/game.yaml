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
diagrams:
  cover: {rule: capture, position: "G:GY4:BX", turns: 3 Y4-X, crop: [Y4, X, B5]}
  home: {rule: refuge, position: "G:G2+B+G", turns: 3 2-refuge, crop: [G, "51", "2"]}
