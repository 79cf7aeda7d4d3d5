title: Himmel und Hölle
summary: Hier zählt ausnahmsweise auch die Unterseite der Würfel.
rules:
  aim: Sammle bis zur letzten Runde die meisten Punkte.
  scoring: "Jeder Würfel ergibt eine zweistellige Zahl: Oben, im Himmel, stehen die Zehner, unten, in der Hölle, die Einer. Zähle beide Zahlen zu deinem Stand. Oben und unten ergeben immer 7, du musst also nicht nachsehen."
captions:
  example: Eine 5 ergibt 52 und eine 3 ergibt 34, zusammen 86.
