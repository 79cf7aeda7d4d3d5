side: yellow
shapes:
  - {path: M45 16 C44 6 56 6 55 16, fill: brown, thick: 2}
  - {rect: [36, 14, 28, 12], round: 6, fill: side}
  - {rect: [27, 20.6, 46, 13], round: 6.5, fill: side-deep}
  - {rect: [21.6, 29, 56.8, 14], round: 7, fill: side}
  - {rect: [19.4, 39, 61.2, 14], round: 7, fill: side-deep}
  - {rect: [18, 49, 64, 14], round: 7, fill: side}
  - {rect: [17.4, 59, 65.2, 14], round: 7, fill: side-deep}
  - {rect: [18, 70, 64, 13], round: 6.5, fill: side}
