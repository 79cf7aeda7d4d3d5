title: Nachmacher
unlisted: [Der gute Mann]
summary: "Mach den Wurf des Startspielers nach: Zu wenig kostet, zu viel kostet doppelt."
rules:
  aim: "Triff den Wurf des Startspielers möglichst genau: Wer die meisten Strafpunkte hat, verliert."
  setup: "{prepare} Alle würfeln einmal: Wer die höchste Zahl hat, wird Startspieler."
  turn-order: Ihr würfelt vom Startspieler aus im Uhrzeigersinn, und in der nächsten Runde startet sein linker Nachbar.
  scoring: "Alle anderen suchen ihre Summe am Klavier und zählen die Schritte bis zum Männchen. Jeder Schritt zu wenig kostet einen Strafpunkt, jeder zu viel zwei. Ein Volltreffer kostet nichts! Schreib deine Punkte auf."
  end: "Nach der letzten Runde rechnet ihr ab. Wer die meisten Strafpunkte hat, verliert, und alle anderen gewinnen. Bei Gleichstand verlieren mehrere; habt ihr aber alle gleich viele, gewinnen alle."
tells:
  target: "Zähl die Augen zusammen. Bist du Startspieler, ist deine Summe das Ziel dieser Runde: Stell das Männchen auf diese Zahl und schreib sie in die Spalte „Ziel“. Du bekommst keine Strafpunkte."
leads:
  target: Das Ziel.
  scoring: Die Rechnung.
notes:
  totals: "Nur die Summe zählt, nicht die einzelnen Würfel."
options:
  rounds: Wie viele Runden gespielt werden; ohne Angabe eine pro Spieler.
tip: "Kinder wandern mit dem Finger zum Männchen und zählen laut: 1, 2, 3 von unten oder 2, 4, 6 von oben."
story: "Mit drei Würfeln fällt die 10 etwas öfter als die 9. Galileo Galilei hat das vor rund 400 Jahren erklärt: Zur 10 führen 27 Würfe, zur 9 nur 25."
captions:
  example: "{name-1} legt 10 vor. {name-2} hat mit 7 drei zu wenig: 3 Strafpunkte. {name-3} hat mit 12 zwei zu viel: 4 Strafpunkte."
words:
  prepare: "Legt den Spielplan in die Mitte und stellt das Männchen neben die Tasten. Schreibt eure Namen auf den Spielblock."
  claimed: "alle bisherigen Strafpunkte des Spielers"
  below: "je Schritt zu wenig"
  above: "je Schritt zu viel"
  target: Ziel
  fellow: "{n, plural, one {# Männchen} other {# Männchen}}"
