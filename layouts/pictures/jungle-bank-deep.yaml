side: orange
shapes:
  - {use: jungle-bank, fill: side}
