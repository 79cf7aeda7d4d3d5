side: accent
shapes:
  - {polygon: [50, 6, 84, 50, 50, 94, 16, 50], fill: side}
  - {polygon: [50, 28, 67, 50, 50, 72, 33, 50], fill: red}
