side: pink-deep
shapes:
  - {rect: [0, 0, 100, 100], fill: grey, stroke: none}
  - {rect: [6, 6, 88, 88], round: 14, fill: grey-pale, stroke: none}
  - {ellipse: [50, 82, 27, 7], fill: grey, stroke: none}
  - {use: palace-parasol, at: [50, 49, 92], fill: side}
