side: yellow
shapes:
  - {circle: [50, 7, 4], fill: brown}
  - {rect: [35, 7, 30, 14], round: 7, fill: side}
  - {rect: [26, 16, 48, 14], round: 7, fill: side-deep}
  - {rect: [21.6, 26, 56.8, 15], round: 7.5, fill: side}
  - {rect: [20, 37, 60, 15], round: 7.5, fill: side-deep}
  - {rect: [18, 48, 64, 15], round: 7.5, fill: side}
  - {rect: [17.4, 59, 65.2, 14], round: 7, fill: side-deep}
  - {rect: [18, 70, 64, 13], round: 6.5, fill: side}
  - {use: gnome-window, at: [40, 19, 10]}
