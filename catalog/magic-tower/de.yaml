title: Der Zauberturm
summary: Sieh mitten durch einen Turm aus Würfeln.
rules:
  aim: Verblüffe einen Freund, indem du drei Seiten zusammenzählst, die niemand sieht.
  setup: "Schau weg, während dein Freund zwei Würfel stapelt. Drei Seiten sind nun verdeckt: die beiden, die sich berühren, und die auf dem Tisch."
  turn-order: Jeder darf den Trick vorführen, in beliebiger Reihenfolge.
  throw: Schau nur auf eine Seite, die oberste des Turms. Verkünde dann die Summe der drei verdeckten Seiten und lass deinen Freund nachzählen.
  secret: "Das Geheimnis: Zieh die oberste Seite von 14 ab. Gegenüberliegende Seiten ergeben immer 7, die Ober- und Unterseiten beider Würfel also 14, und eine der vier siehst du."
  end: Es gibt keinen Sieger und kein Ende. Hör auf, solange dein Freund noch rätselt!
  game-over: Du darfst den Trick so oft wiederholen, wie du magst.
  result: Ein Ergebnis musst du nicht notieren.
captions:
  picture: Jeder Würfel des Turms ergibt 7, und nur die Spitze ist zu sehen.
  example: Liegt oben eine 4, ergeben die verdeckten Seiten 14 − 4, also 10.
words:
  line: die oberste Seite und die Antwort, etwa `4 = 10`
  claimed: die Summe der drei verdeckten Seiten
  seen: sichtbar
  hidden: verdeckt
  opposites: Gegenüber ergibt immer 7
