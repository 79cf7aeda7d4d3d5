side: brown-pale
shapes:
  - {use: jungle-wall, fill: side}
