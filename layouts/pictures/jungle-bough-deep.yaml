side: purple
shapes:
  - {use: jungle-bough, fill: side}
