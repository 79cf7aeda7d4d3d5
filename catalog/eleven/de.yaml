title: Elf hoch
summary: Die Kasse wächst und wächst, bis jemand eine 11 würfelt.
rules:
  aim: Sammle bis zum Schluss die meisten Chips.
  scoring: Mit 11 bekommst du die ganze Kasse, und alle setzen wieder {stake} Chips. Mit weniger zahlst du den Unterschied zu 11 ein. Mit 12 zahlst du so viele Chips, wie in der Kasse liegen.
  end: Du zahlst nie mehr, als du hast, und ohne Chips scheidest du aus. Das Spiel endet nach {rounds, plural, one {einer Runde} other {# Runden}} oder wenn nur einer übrig ist. Wer die meisten Chips hat, gewinnt; bei Gleichstand teilt man sich den Sieg. Die Kasse bekommt niemand.
notes:
  stake: Nach dem allerletzten Zug wird nicht neu gesetzt. Kostet ein Einsatz deinen letzten Chip, scheidest du aus.
captions:
  example: Eine 7 kostet vier Chips. Die 12 verdoppelt die Kasse auf 16, und die 11 räumt sie ab.
words:
  prepare: Jeder bekommt {tokens} Chips und setzt {stake} davon in die Kasse.
  claimed: die Chips des Spielers, ein neuer Einsatz schon abgezogen
  take: Alles für dich
  double: Verdoppeln
  thrown: Wurf
  pay: Du zahlst
