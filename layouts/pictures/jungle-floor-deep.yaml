side: dark
shapes:
  - {use: jungle-floor, fill: side}
