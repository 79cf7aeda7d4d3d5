title: Der gute Mann
summary: "Mach den Wurf des Startspielers nach: Zu wenig kostet, zu viel kostet doppelt."
rules:
  aim: Sei nicht derjenige, der am meisten zahlt.
  turn-order: Gespielt wird im Uhrzeigersinn; in der ersten Runde ist der erste Spieler Startspieler, dann der zweite und so weiter.
  scoring: Die Summe des Startspielers ist das Ziel der Runde. Alle anderen zahlen für jeden Punkt darunter einen Chip in die Kasse, für jeden Punkt darüber zwei. Wer genau trifft, zahlt nichts. Notiere, was du zahlst.
  end: Das Spiel endet nach {round-per-player, select, yes {einer Runde pro Spieler} other {{rounds, plural, one {einer Runde} other {# Runden}}}}. Wer am meisten gezahlt hat, verliert, die anderen gewinnen; haben alle gleich viel gezahlt, gewinnen alle.
notes:
  totals: "Verglichen werden nur die Summen, nicht die einzelnen Würfel. Niemand geht pleite: Leih dir notfalls etwas aus der Kasse."
options:
  rounds: Wie viele Runden gespielt werden; ohne Angabe eine pro Spieler.
captions:
  example: Das Ziel ist 10. Drei Punkte zu wenig kosten drei Chips, zwei zu viel kosten vier.
words:
  prepare: Verteile die Chips und schreibe die Namen auf den Spielblock.
  claimed: alle Chips, die der Spieler bisher gezahlt hat
  below: je Punkt zu wenig
  above: je Punkt zu viel
  target: Ziel
