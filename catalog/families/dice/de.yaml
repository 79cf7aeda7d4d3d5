rules:
  setup: Alle würfeln einmal; wer die höchste Zahl hat, ist der erste Spieler. {prepare}
  turn-order: Der erste Spieler beginnt, dann geht es im Uhrzeigersinn weiter.
  throw: "{one-throw, select, yes {Wenn du dran bist, wirfst du einmal {dice, plural, one {den Würfel} other {alle # Würfel zusammen}}.} other {Wenn du dran bist, würfelst du so oft, wie diese Regeln es sagen.}}"
  keep: Du darfst beliebige der liegenden Würfel behalten und alle anderen neu werfen. Einen behaltenen Würfel darfst du später im Zug doch noch werfen.
  end: "{has-rounds, select, yes {{rounds, plural, one {Das Spiel endet, wenn alle einmal dran waren.} other {Das Spiel endet nach # Runden. In einer Runde ist jeder einmal dran.}}} other {Das Spiel endet, wenn das Ziel erreicht ist.}} {win, select, highest {Die höchste Summe gewinnt; bei Gleichstand teilt man sich den Sieg.} lowest {Die niedrigste Summe gewinnt; bei Gleichstand teilt man sich den Sieg.} not-highest {Die höchste Summe verliert, alle anderen gewinnen; liegen alle gleichauf, gewinnen alle.} not-lowest {Die niedrigste Summe verliert, alle anderen gewinnen; liegen alle gleichauf, gewinnen alle.} other {Wer noch dabei ist, gewinnt.}}"
  notation: "Schreibe eine Zeile pro Zug: {line}.{by-total, select, yes { Statt der Würfel darf ihre Summe dastehen.} other {}}"
  claim: Die Zahl nach `=` nennt {claimed}. Du darfst sie weglassen.
  position: "Eine Stellung nennt die Nummer des Spielers am Zug und dann, was die Spieler haben: `{start-position}`."
options:
  rounds: Wie viele Runden gespielt werden.
  tokens: Wie viele Chips jeder bekommt.
words:
  prepare: Schreibe die Namen der Reihe nach auf.
  line: "{one-throw, select, yes {{dice, plural, one {die geworfene Zahl} other {die Würfel, verbunden mit `+`}}} other {die Würfe der Reihe nach{dice, plural, one {} other {, die Würfel eines Wurfs verbunden mit `+`}}}}"
  claimed: den Gesamtstand des Spielers nach seinem Zug
  red-die: "{n, plural, one {# roter Würfel} other {# rote Würfel}}"
  black-die: "{n, plural, one {# schwarzer Würfel} other {# schwarze Würfel}}"
  pot: Kasse
  reached: Gemeinsame Summe
