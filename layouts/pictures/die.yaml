side: white
shapes:
  - {rect: [10, 10, 80, 80], fill: side, round: 15}
  - {circle: [30, 30, 7.5], fill: ink, stroke: none, repeat: 4}
  - {circle: [50, 50, 7.5], fill: ink, stroke: none}
