extends: hats
emblem: family
theme: garden
players: {min: 4}
age: 7
rules: hats-teams
diagrams:
  cover: {position: "G:G4:R7", names: true}
  home: {position: "G:G2+R", names: true}
