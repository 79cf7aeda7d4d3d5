side: yellow
shapes:
  - {circle: [50, 7, 4], fill: brown}
  - {rect: [35, 7, 30, 14], round: 7, fill: side}
  - {rect: [26, 16, 48, 14], round: 7, fill: side-deep}
  - {rect: [21.6, 26, 56.8, 15], round: 7.5, fill: side}
  - {rect: [20, 37, 61, 15], round: 7.5, fill: side-deep}
  - {rect: [19.4, 48, 64, 15], round: 7.5, fill: side}
  - {rect: [19.4, 59, 65, 14], round: 7, fill: side-deep}
  - {rect: [19.4, 70, 65, 13], round: 6.5, fill: side}
  - {use: gnome-window, at: [45, 18, 12]}
  - {use: gnome-room, at: [50, 54, 62.5], fill: side}
  - {use: gnome-door, at: [80, 62, 50]}
