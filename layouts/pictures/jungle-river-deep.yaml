side: blue
shapes:
  - {use: jungle-river, fill: side}
