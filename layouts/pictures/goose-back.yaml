side: white
shapes:
  - {use: goose, fill: side, flip: true}
