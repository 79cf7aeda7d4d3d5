title: Lustige Sieben
summary: Links, rechts oder die Sieben? Setze deine Chips und sprenge die Bank.
rules:
  aim: Sammle bis zum Schluss die meisten Chips.
  setup: "Jeder bekommt {tokens} Chips, der Plan kommt auf den Tisch. Einer hält die Bank: Er behält das ganze Spiel über die Würfel und ist als Letzter dran."
  turn-order: In jeder Runde setzen die Spieler nacheinander, links von der Bank beginnend, dann würfelt die Bank.
  throw: "Nur die Bank würfelt: beide Würfel zusammen, einmal pro Runde."
  stake: Jeder außer der Bank darf Chips aus seinem Vorrat auf beliebige Felder von 2 bis 12 legen oder passen. Halte deine Einsätze von den anderen getrennt.
  scoring: "Die Spalte, in der die gewürfelte Summe steht, verliert: Alle ihre Einsätze gehen an die Bank. Jeder Einsatz der anderen Spalte kommt doppelt zurück. Eine Spalte hat {left}, die andere {right}."
  seven: Bei einer 7 verlieren beide Spalten, und jeder Einsatz auf der 7 kommt dreifach zurück. Nach jedem anderen Wurf {seven, select, lost {geht ein Einsatz auf der 7 an die Bank} other {bleibt ein Einsatz auf der 7 liegen}}.
  end: Wer weder im Vorrat noch auf dem Plan etwas hat, scheidet aus. Das Spiel endet nach {rounds, plural, one {einem Wurf} other {# Würfen}} oder früher, wenn die Bank leer oder allein ist. Übrige Einsätze gehen zurück. Wer die meisten Chips hat, gewinnt, auch die Bank; bei Gleichstand teilt man sich den Sieg.
notes:
  bank: Doppelt und dreifach schließen den Einsatz ein. Die Bank zahlt immer voll, notfalls auf Pump.
options:
  seven: Mit `lost` kassiert die Bank Einsätze auf der 7 bei jeder anderen Summe; das ist gerechter für sie.
captions:
  example: "Anna setzt drei Chips auf die 4 (`3@4`). Clara hält die Bank und würfelt 4: Sie kassiert sie und zahlt Ben zwei für seinen Einsatz auf der 5."
words:
  line: "`3@4 2@7` setzt drei Chips auf die 4 und zwei auf die 7, `passe` setzt nichts, und `3+4` ist der Wurf der Bank"
  claimed: die Chips im Vorrat des Spielers
