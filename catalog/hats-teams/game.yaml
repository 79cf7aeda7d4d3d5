extends: hats
differs-covers: [aim, teams, setup, refuge, end]
emblem: gnome-partners
players: {min: 4}
age: 7
rules: hats-teams
sides:
  - {name: green, symbol: triangle, picture: sun, faces: {hat: cone-grandad}}
  - {name: red, symbol: heart, picture: gnome-moon, faces: {hat: cone-lass}}
  - {name: blue, symbol: circle, picture: sun, faces: {hat: cone-scholar}}
  - {name: yellow, symbol: star, picture: gnome-moon, faces: {hat: cone-ginger}}
layout:
  scene:
    front:
      - {use: flower-platform, at: [89.8, 121.3, 16]}
      - {circle: [19.5, 32, 3], fill: white}
      - {use: sun, at: [19.5, 32, 5.4]}
      - {circle: [144.5, 209, 3], fill: white}
      - {use: sun, at: [144.5, 209, 5.4]}
      - {use: gnome-moon, at: [144.5, 32, 6.2]}
      - {use: gnome-moon, at: [19.5, 209, 6.2]}
diagrams:
  cover: {position: "G:G34:R31"}
  home: {position: "G:G2+R+G"}
pictures:
  bringing-home: [{use: coming-home, fill: red}]
