title: Schloss-, Hof- und Kerkerfenster
aliases: [Fenster]
summary: "Sechs Scheiben, vier oder zwei: Wähle dein Fenster und hoffe auf die Würfel."
rules:
  aim: Würfle in drei Runden möglichst oft die Zahl deines Fensters.
  throw: Wenn du dran bist, wirfst du dreimal alle drei Würfel. Kein Würfel bleibt liegen.
  window: "Wähle gleich nach dem ersten Wurf ein Fenster, das du noch nicht hattest: die 6 des Schlosses, die 4 des Hofes oder die 2 des Kerkers."
  scoring: Jeder Würfel, der in einem der drei Würfe dein Fenster zeigt, bringt einen Punkt.
captions:
  example: Vier Sechsen bringen vier Punkte fürs Schloss, drei Vieren drei für den Hof.
words:
  line: den ersten Wurf, das Fenster und die beiden anderen Würfe, etwa `6+2+6 @6 1+6+3 6+5+5`
  castle: Schloss
  farm: Hof
  prison: Kerker
