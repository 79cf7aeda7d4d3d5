# A card that is held up, before its subject is drawn on it.
side: blue-pale
shapes:
  - {rect: [0, 0, 100, 100], round: 9, fill: white}
  - {rect: [6, 6, 88, 88], round: 6, fill: side, stroke: none}
