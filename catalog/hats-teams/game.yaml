extends: hats
differs-covers: [aim, teams, setup, refuge, end]
emblem: gnome-partners
players: {min: 4}
age: 7
rules: hats-teams
sides:
  - {name: green, symbol: triangle, picture: sun, faces: {hat: cone-grandad}}
  - {name: red, symbol: heart, picture: moon, faces: {hat: cone-lass}}
  - {name: blue, symbol: circle, picture: sun, faces: {hat: cone-scholar}}
  - {name: yellow, symbol: star, picture: moon, faces: {hat: cone-ginger}}
layout:
  scene:
    front:
      - {use: flower-platform, at: [89.8, 121.3, 16]}
      - {circle: [16, 32, 3], fill: white}
      - {use: sun, at: [16, 32, 5.4]}
      - {circle: [148, 209, 3], fill: white}
      - {use: sun, at: [148, 209, 5.4]}
      - {circle: [148, 32, 3], fill: purple-deep}
      - {use: moon, at: [148, 32, 4.5]}
      - {circle: [16, 209, 3], fill: purple-deep}
      - {use: moon, at: [16, 209, 4.5]}
diagrams:
  cover: {position: "G:G34:R31"}
  home: {position: "G:G2+R+G"}
