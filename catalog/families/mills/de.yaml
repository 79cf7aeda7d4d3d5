rules:
  aim: >-
    Baue Mühlen: {length} deiner Steine nebeneinander auf einer Linie. {mill, select, wins {Die erste Mühle gewinnt.}
    other {Jede Mühle kostet deinen Gegner einen Stein, bis ihm zu wenige bleiben.}}
  setup: Das Brett ist am Anfang leer. Jeder hat {pieces} Steine seiner Farbe im Vorrat.
  turn-order: Ihr zieht abwechselnd, und {first} beginnt.
  placing: >-
    {placing, select, mixed {Solange du Vorrat hast, darfst du einen Stein auf einen freien Punkt setzen, statt zu
    ziehen. Das entscheidest du jedes Mal neu.} other {Solange du Vorrat hast, setzt du in jedem Zug einen Stein auf
    einen freien Punkt. Erst wenn der Vorrat leer ist, darfst du ziehen.}}
  moving: >-
    {move, select, knight {Ein Stein springt entlang der Linien auf einen freien Punkt: zwei Punkte geradeaus und einen
    um die Ecke, oder erst einen und dann zwei. Er biegt nur einmal ab und darf über alle Steine hinweg.} anywhere {Ein
    Zug bringt einen deiner Steine auf irgendeinen freien Punkt.} other {Beim Ziehen schiebst du einen deiner Steine auf
    einer Linie zum nächsten Punkt, der frei sein muss.}}
  mill: >-
    {mill, select, wins {Wer eine Mühle schließt, gewinnt, und Steine werden nie weggenommen.} other {Wenn du eine Mühle
    schließt, und nur dann, musst du einen gegnerischen Stein vom Brett nehmen. Er kommt nicht zurück. Du darfst eine
    Mühle öffnen und wieder schließen, um noch einen zu nehmen.}}
  protection: >-
    Ein Stein in einer Mühle darf nicht genommen werden{protection, select, until-last {, außer sein Besitzer hat auf
    dem Brett und im Vorrat zusammen nur noch {length}} while-others {, außer alle Steine seines Besitzers auf dem Brett
    stehen in Mühlen} other {}}.
  flying: >-
    Hast du nur noch {flying} Steine und keinen Vorrat mehr, dürfen sie {move, select, knight {fliegen} other
    {springen}}: Ein Stein zieht dann auf irgendeinen freien Punkt.
  end: >-
    {mill, select, wins {Das Spiel endet mit der ersten Mühle.} other {Du verlierst, wenn du auf dem Brett und im Vorrat
    zusammen nur noch {remnant} Steine hast.}} Bist du dran und kannst nicht ziehen, {blocked, select, loses {verlierst
    du} draws {endet das Spiel unentschieden} other {setzt du aus}}. {fills, select, yes {Ein volles Brett bedeutet
    Unentschieden.} other {}} Ihr dürft euch auch auf ein Unentschieden einigen.
  notation: >-
    Ein Punkt heißt nach Spalte und Reihe: `a1` setzt dort einen Stein, `{sample}` zieht einen. {mill, select, wins {}
    other {Der genommene Stein folgt nach einem x: `{sample}x{corner}`.}} Eine Stellung nennt, wer dran ist, dann Punkte
    und Vorrat jeder Seite: `{first-key}:{first-key}a1,+2:{second-key}{corner},+2`.
notes:
  double: "{mill, select, wins {} other {Zwei Mühlen mit einem Zug bringen nur einen Stein.}}"
  all-safe: >-
    {mill, select, wins {} other {{protection, select, while-others {Für die letzten Steine gilt nichts Besonderes: Ihre
    Mühle darf nur deshalb zerstört werden, weil kein anderer Stein da ist.} none {} other {Sind alle gegnerischen
    Steine auf dem Brett in Mühlen geschützt, nimmt deine Mühle nichts.}}}}
words:
  man: "{n, plural, one {# Stein} other {# Steine}}"
  hand-empty: Der Vorrat ist leer, also muss ein Stein auf dem Brett ziehen.
  hand-first: "Im Vorrat {n, plural, one {ist noch ein Stein} other {sind noch # Steine}}."
  must-take: Dieser Zug schließt eine Mühle und muss {cells} nehmen.
  no-mill: Dieser Zug schließt keine Mühle.
  no-enemy: Auf {cell} steht kein gegnerischer Stein.
  in-mill: Der Stein auf {cell} ist in seiner Mühle geschützt.
