title: Der Hellseher
summary: Nenne die Summe von Würfeln, die du nie gesehen hast.
rules:
  aim: Verblüffe einen Freund, indem du das Ergebnis einer geheimen Rechnung kennst.
  setup: Gib deinem Freund zwei Würfel und dreh dich um.
  turn-order: Jeder darf den Trick vorführen, in beliebiger Reihenfolge.
  throw: "Dein Freund wirft einmal beide Würfel. Er soll still die beiden Oberseiten zusammenzählen und dann noch die beiden Unterseiten. Denk angestrengt nach und verkünde: „Vierzehn!“"
  secret: "Das Geheimnis: Die 1 liegt der 6 gegenüber, die 2 der 5 und die 3 der 4. Oben und unten ergeben also bei jedem Würfel 7, bei zweien 14, wie sie auch fallen."
  end: Es gibt keinen Sieger und kein Ende. Aber die Antwort bleibt immer gleich, also such dir jedes Mal ein neues Publikum!
  game-over: Du darfst den Trick so oft wiederholen, wie du magst.
  result: Ein Ergebnis musst du nicht notieren.
captions:
  picture: "Egal, was oben liegt: Jeder Würfel ergibt 7."
  example: "Unter einer 3 und einer 5 liegen eine 4 und eine 2: 3 + 5 + 4 + 2 ergibt 14. Genau wie jeder andere Wurf."
words:
  line: die beiden Oberseiten und die Antwort, etwa `3+5 = 14`
  claimed: die Summe beider Ober- und Unterseiten
  top: Oben
  under: Unten
  opposites: Gegenüber ergibt immer 7
