title: Chicago
summary: Einsen zählen hundert, Sechsen sechzig, und der Startspieler bestimmt, wie oft du würfeln darfst.
rules:
  aim: "{scoring, select, points {Erreiche als Erster {goal} Punkte.} other {Vermeide das schlechteste Ergebnis, damit du die wenigsten Chips bekommst.}}"
  turn-order: Gespielt wird im Uhrzeigersinn, und wer das schlechteste Ergebnis hatte, ist in der nächsten Runde Startspieler.
  throw: Beginne deinen Zug mit einem Wurf aller drei Würfel.
  turn-over: Liegen zwei oder drei Sechsen, darfst du eine davon zur 1 drehen und behalten, musst aber die anderen Sechsen neu werfen. Drehst du nach dem dritten Wurf, bekommst du dafür einen vierten.
  limit: Der Startspieler darf bis zu dreimal würfeln, die anderen nicht öfter als er. Ein vierter Wurf des Startspielers erhöht die Grenze nicht.
  scoring: "Zähle deine letzten Würfel zusammen: 100 für eine 1, 60 für eine 6, die anderen nach Augen. Drei Einsen, also 300, sind ein Chicago. {scoring, select, points {Das Ergebnis kommt zu deinem Stand.} other {Das schlechteste Ergebnis der Runde bekommt einen Chip.}} Bei Gleichstand ist das spätere schlechter."
  end: "{scoring, select, points {Wer zuerst {goal} Punkte oder mehr hat, gewinnt sofort.} other {Nach {hands, plural, one {einer Runde} other {# Runden}} gewinnt, wer die wenigsten Chips hat; bei Gleichstand teilt man sich den Sieg.}}"
notes:
  last-throw: Nach deinem letzten erlaubten Wurf darfst du keine 6 drehen, außer es ist der dritte.
options:
  scoring: Mit `points` werden die Ergebnisse addiert, und wer zuerst 1000 hat, gewinnt.
captions:
  example: Der Startspieler hört nach einem Wurf auf, also haben alle nur einen. Mit 10 ist er selbst der Schlechteste.
  sixes: "Anna würfelt 6, 6 und 2 und behält eine zur 1 gedrehte 6. Sie würfelt 4 und 1, behält die 1 und würfelt eine 6: 260."
words:
  line: jeden Wurf, vor dem nächsten alle behaltenen Würfel in Klammern, etwa `6+3+1 (6+1) 4`; eine gedrehte 6 steht dort als 1
  claimed: "{scoring, select, points {den Gesamtstand des Spielers} other {den Wert der drei Würfel}}"
  throws: Würfe
