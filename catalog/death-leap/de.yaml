title: Der Todessprung
summary: Die Summe rückt an den Rand des Abgrunds. Wer muss springen?
rules:
  aim: Sei der Einzige, der nicht in den Abgrund stürzt.
  turn-order: Der erste Spieler nennt den ersten Abgrund; nach jedem neuen Abgrund würfelt der Nächste, dann geht es im Uhrzeigersinn weiter. Wer abgestürzt ist, wird übersprungen.
  chasm: Bevor gewürfelt wird, nennt man den Abgrund mit einer Zahl von {nearest} bis {farthest}. Er umfasst diese Zahl und die {width} folgenden.
  scoring: Alle Würfe kommen zu einer gemeinsamen Summe, die bei 0 beginnt. Landet sie durch deinen Wurf im Abgrund, scheidest du aus, und der Wurf wird nicht dazugezählt. Bringst du sie darüber hinaus, nennst du einen neuen Abgrund, und die Summe beginnt von vorn.
  end: Wer als Einziger übrig bleibt, gewinnt.
captions:
  example: Der Abgrund reicht von 45 bis 52. Ben stürzt bei 52 ab, Clara springt von 44 auf 53.
words:
  prepare: Auf dem Zahlenweg zeigt ein Chip die Summe, zwei weitere zeigen die Ränder des Abgrunds.
  line: eine einzelne Zahl wie `45` für den Abgrund oder einen Wurf wie `6+4`
  claimed: die Summe, die der letzte Wurf des Spielers erreicht hat, auch im Abgrund
  chasm: Abgrund
  from-to: Der Abgrund beginnt zwischen {nearest} und {farthest}
