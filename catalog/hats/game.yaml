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
  home: {rule: refuge, position: "G:G2+B+G", turns: 3 2-refuge, crop: [G, "51", "2"], scene: bringing-home, area: [0, 0, 150, 58]}
pictures:
  # The rules show this in millimetres. A variant gives the prisoner another colour.
  bringing-home: [{use: coming-home, fill: blue}]
  coming-home:
    - {rect: [-1, -1, 152, 60], fill: green-pale, stroke: none}
    - {ellipse: [20, 50, 14, 4.6], fill: brown}
    - {ellipse: [20, 48.4, 14, 4.4], fill: light}
    - {use: gnome-hat, at: [20, 38, 24], fill: green, fixed: true}
    - {use: gnome-hat, at: [20, 31, 24], fill: side}
    - {use: gnome-hat, at: [20, 24, 24], fill: green, fixed: true}
    - {path: M38 34 h12, fill: yellow, thick: 3.4}
    - {polygon: [58, 34, 49, 28, 49, 40], fill: yellow, join: true}
    - {use: pear-house, at: [84, 29, 55]}
    - {use: gnome-hat, at: [78.6, 42, 13], fill: green, repeat: 2, step: [11, 0], fixed: true}
    - {use: gnome-cage, at: [126, 34, 42], fill: green, fixed: true}
    - {use: gnome-hat, at: [126, 40, 17], fill: side}
    - {path: M120.6 33 V48 M126 33 V48 M131.4 33 V48, width: 5}
