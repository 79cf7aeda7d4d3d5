rules:
  aim: Hole Stäbe aus dem Haufen, ohne dass ein anderer wackelt, und sammle die meisten Punkte.
  supply: >-
    Es gibt {sticks} Stäbe mit zusammen {points} Punkten, und jeder kann pro Runde nur einmal genommen werden. Seine
    Banderole zeigt seinen Wert.
  setup: >-
    Stelle die Stäbe als Bündel auf den Tisch und lass mit einem Mal los, sodass sie nach allen Seiten fallen. Ein
    missglückter Wurf darf einmal wiederholt werden, wenn alle einverstanden sind. Vorsicht mit den Spitzen: nie in
    die Nähe von Gesichtern!
  turn-order: >-
    Gespielt wird im Uhrzeigersinn, und jede neue Runde eröffnet der Nächste in der Reihe. Einigt euch, wer die erste
    eröffnet.
  picking: >-
    Nimm einen Stab nach dem anderen, solange sich kein anderer bewegt. Hebe ihn an, schiebe ihn heraus oder drücke
    auf seine Spitze, damit er sich aufrichtet. Wackelt ein anderer auch nur ein bisschen, ist dein Zug vorbei. Du
    darfst aufstehen, aber nicht um den Tisch gehen.
  helper: >-
    {helped, select, yes {Einen Stab mit {helpers} Punkten darfst du als Helfer benutzen, aber nur, wenn du ihn in
    dieser Runde selbst genommen hast.} other {Benutze nur die Finger, nie einen anderen Stab.}}
  end: >-
    Eine Runde endet, wenn der Tisch leer ist, und alle schreiben ihre Punkte auf. Nach {rounds, plural, one {einer
    Runde} other {# Runden}} gewinnt die höchste Summe; bei Gleichstand wird der Sieg geteilt.
  notation: >-
    Schreibe der Reihe nach die Punkte der genommenen Stäbe auf, oder `0` für keinen; `*` heißt: mit Helfer. Eine
    Stellung wie `2:R1:S70,49:L20,3,3:H1` nennt, wer am Zug ist, die Runde, die Punkte, die übrigen Stäbe und wer
    einen Helfer hat.
  total: >-
    Eine ganze Runde kann auch als eine Zeile pro Person geschrieben werden, etwa `Summe 75`, und zusammen müssen es
    {points} sein.
notes:
  disturbed: "Ein Stab, der einen anderen bewegt, ist nicht gewonnen: Er bleibt auf dem Tisch."
options:
  rounds: Wie viele Runden gespielt werden.
words:
  skewers: "{sticks} Holzspieße für die Banderolen"
  head-sticks: Stäbe
  head-each: Wert
  head-together: Zusammen
  no-such-stick: Kein Stab hat den Wert {value}.
  none-left: >-
    {n, plural, one {Der einzige Stab mit dem Wert {value} ist} other {Alle # Stäbe mit dem Wert {value} sind}} schon
    genommen.
  no-helper: Für `{value}*` fehlte noch der Helfer.
  total-too-late: Diese Runde wurde Stab für Stab begonnen und ist noch nicht zu Ende.
  total-missing: Hier fehlt noch die Summe für diese Runde.
  total-sum: Hier sind es {sum}; die Zeilen davor lassen {rest} übrig.
