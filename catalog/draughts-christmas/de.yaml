title: Weihnachtsdame
unlisted: [Rentiere und Wichtel]
summary: "Rentiere gegen Wichtel: Wer steht noch auf dem Brett, wenn der Weihnachtsmann kommt?"
differs:
  - Rentiere gegen Wichtel! Bei diesem Damespiel schlagen die Steine auch rückwärts, und die Dame zieht beliebig weit.
  - Gespielt wird auf den dunklen Feldern. Die Rentiere beginnen.
  - Die Dame wählt ihr Landefeld frei.
  - "Nur wer alles schlägt, gewinnt: Kann einer nicht ziehen, ist es unentschieden."
  - "{men, plural, =20 {} other {Das Brett ist kleiner, und jeder hat {men} Steine.}}"
rules:
  squares: Setzt euch gegenüber und spielt nur auf den dunklen Feldern.
  turn-order: Die Rentiere beginnen, dann zieht ihr abwechselnd. Passen darf niemand.
  man-capture: Spring {man-jumps} über einen gegnerischen Nachbarstein auf das freie Feld dahinter.
  capture-continue: Kann derselbe Stein weiterschlagen, muss er es tun, auch um die Ecke.
  king-capture: "{range, select, flying {Die Dame schlägt auch von Weitem, einen Stein pro Sprung, und landet {landing, select, next {auf dem freien Feld direkt dahinter} any {auf irgendeinem freien Feld der Linie dahinter} other {auf einem freien Feld der Linie dahinter}}.} other {Die Dame schlägt einen Nachbarstein, {king-jumps}.}}"
  notation: "Notiere Start und Ziel: `d4-e5`, beim Schlagen `c3xe5`. In der Stellung `W:Wc3,Ke5:Bf6` steht W für die Rentiere, die am Zug sind, B für die Wichtel und K für eine Dame."
variants:
  size=8: "Lasst die Randfelder frei: 8 × 8 Felder, je 12 Steine auf 3 Reihen."
  size=10: "Druckt das Brett mit 10 × 10 Feldern, für je 20 Steine."
labels:
  size: Brett
  size=8: Kleines Brett
  size=10: Großes Brett
options:
  size: Auf dem kleinen Brett ist die Partie kürzer, und die Felder sind größer.
tip: "Lass keine Lücken: Ohne freies Feld kann niemand springen."
story: null
notes:
  family: "{blocked, select, draws {{free, select, yes {Das sind Familienregeln: Im Verein muss man die meisten Steine schlagen, und wer festsitzt, verliert.} other {}}} other {}}"
  huffing: null
  passing: null
words:
  white: Rentiere
  black: Wichtel
  the-white: die Rentiere
  the-black: die Wichtel
  of-white: der Rentiere
  of-black: der Wichtel
