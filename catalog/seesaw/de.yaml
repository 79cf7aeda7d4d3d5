title: Die Wippe
summary: "Rauf, runter, wieder rauf: sieben Würfe, und drei davon ziehen dich nach unten."
rules:
  aim: Hole mit deinen sieben Würfen die meisten Punkte.
  throw: Wenn du dran bist, würfelst du siebenmal nacheinander.
  scoring: Der dritte, fünfte und siebte Wurf zählen minus, alle anderen plus. Dein Stand darf unter null fallen.
captions:
  example: 3 + 5 − 1 + 6 − 2 + 2 − 4 ergibt 9. Ben hat weniger Glück.
words:
  line: die sieben Würfe, etwa `3 5 1 6 2 2 4`
  plus: "+ plus"
  minus: "− minus"
