title: Kein Wort
summary: Zähle mit dem Würfel zweimal bis sechs, und sag dabei keinen Ton.
rules:
  aim: Schreibe als Erster die Zahlen 1 bis 6 auf und streiche sie wieder durch, ohne zu reden.
  scoring: "Es zählt nur die Zahl, die du als Nächstes brauchst: erst die 1, dann die 2 und so weiter bis zur 6. Schreibe jede auf. Dann würfelst du sie in derselben Folge noch einmal und streichst sie durch. Das sind zwölf Schritte."
  silence: Wer redet, egal wann, verliert alle Schritte und braucht wieder eine 1. Aussetzen muss er nicht.
  end: Wer zuerst die 6 durchstreicht, gewinnt sofort und darf jubeln.
captions:
  example: Anna schafft zwei Schritte, jubelt laut und steht wieder am Anfang.
words:
  line: "die geworfene Zahl; eine Zeile wie `Paul: spricht`, immer mit Namen, darf jederzeit kommen"
  claimed: die geschafften Schritte, von 0 bis 12
  ssh: Pst!
