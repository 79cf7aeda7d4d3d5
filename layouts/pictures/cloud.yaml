side: white
shapes:
  - {circle: [25, 60, 18], fill: side}
  - {circle: [45, 41, 22], fill: side, join: true}
  - {circle: [68, 48, 16], fill: side, join: true}
  - {circle: [78, 62, 16], fill: side, join: true}
  - {rect: [25, 50, 53, 28], fill: side, join: true}
