title: Der gute Mann
summary: "Mach den Wurf des Vorlegers nach: Zu wenig kostet, zu viel kostet doppelt."
rules:
  aim: Sei nicht derjenige, der am meisten zahlt.
  turn-order: Es geht im Uhrzeigersinn, und in jeder Runde legt der nächste Spieler vor.
  scoring: Die Summe des Vorlegers ist das Ziel der Runde. Alle anderen zahlen für jeden Punkt darunter einen Chip in die Kasse, für jeden Punkt darüber zwei. Wer genau trifft, zahlt nichts. Notiere, was du zahlst.
notes:
  totals: "Verglichen werden nur die Summen, nicht die einzelnen Würfel. Niemand geht pleite: Leih dir notfalls etwas aus der Kasse."
options:
  rounds: Wie viele Runden gespielt werden; sonst eine pro Spieler.
captions:
  example: Das Ziel ist 10. Drei Punkte zu wenig kosten drei Chips, zwei zu viel kosten vier.
words:
  prepare: Verteile die Chips und schreibe die Namen auf den Spielblock.
  claimed: alle Chips, die der Spieler bisher gezahlt hat
  below: je Punkt zu wenig
  above: je Punkt zu viel
  target: Ziel
