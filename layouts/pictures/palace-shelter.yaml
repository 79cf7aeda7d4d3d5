side: pink-deep
shapes:
  - {rect: [0, 0, 100, 100], fill: white-deep, stroke: none}
  - {ellipse: [50, 82, 27, 7], fill: grey, stroke: none}
  - {use: palace-parasol, at: [50, 49, 92], fill: side}
