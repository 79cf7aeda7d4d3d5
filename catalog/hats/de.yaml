title: Hütchenjagd
aliases: [Fang den Hut, Hütchenspiel]
summary: Stülp deinen Hut über die anderen und flitz mit ihnen heim, bevor es dich selbst erwischt.
rules:
  own-piece: Wähl einen freien (nicht gefangenen) Hut {shared, select, yes {deines Teams} other {deiner Farbe}}.
  move: >-
    Zieh so weit, wie du gewürfelt hast, wohin du willst, aber ohne umzukehren. Überspringen ist erlaubt. Das Feld vor
    dem Versteck zählt schon mit.
  refuge: >-
    {returns, select, yes {Nur mit einem gefangenen Gegner darf dein Hut zurück in sein Versteck. Es zählt als Feld; der
    Wurf darf höher sein. Gegner bleiben dort, {teams, select, none {deine Hüte im Stapel sind frei} other {Hüte deines
    Teams kehren frei in ihr Versteck zurück}}.} other {Ein Hut, der sein Versteck verlassen hat, kehrt nie zurück.
    Seine Gefangenen trägt er bis zum Schluss.}}
  rest: >-
    Eine Lichtung mit Schirm zählt als ein Feld. Sie hat nur Platz für
    {room, plural, one {einen Hut oder Stapel} other {# Hüte oder Stapel}}, und dort wird niemand gefangen.
  leftover: Mit dem ganzen Rest des Wurfs darfst du daheim einen Hut herausziehen.
leads:
  leftover: Augen übrig?
  must-move: Zugzwang.
tells:
  board: >-
    Die Häuser sind die Verstecke{returns, select, yes {; heimgebrachte Gefangene kommen in den Käfig} other {}}.
    Die Sonnenblume ist ein normales Feld.
notes:
  comeback: >-
    {winner, select, prisoners {Du kannst auch ohne freien Hut gewinnen: Die Gefangenen in deinem Versteck zählen
    weiter.} other {}}
variants:
  ending=offensive: >-
    {teams, select, none {Wer am Ende die meisten Gefangenen hat,} other {Das Team mit den meisten Gefangenen}} gewinnt.
  ending=defensive: >-
    Gefangene zählen nicht. {teams, select, none {Wer als Letzter einen freien Hut hat,} other {Das letzte Team mit
    einem freien Hut}} gewinnt.
labels:
  ending: Wer gewinnt
  ending=offensive: Angriffsspiel
  ending=defensive: Verteidigungsspiel
options:
  ending: Im Angriffsspiel entscheiden die meisten Gefangenen, im Verteidigungsspiel der letzte freie Hut.
  seats: Die Farbe jedes Spielers in Spielreihenfolge, etwa „grün gelb blau rot“.
tip: Lauere auf einer Lichtung, dann schnapp zu!
captions:
  cover: Mit einer 3 fängt Grün den blauen Hut.
  home: Grün bringt Blau heim und befreit den eigenen Hut.
