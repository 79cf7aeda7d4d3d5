title: Hütchenjagd
aliases: [Fang den Hut, Hütchenspiel]
summary: Stülp deinen Hut über die anderen und flitz mit ihnen heim, bevor es dich selbst erwischt.
rules:
  own-piece: Wähl einen freien (nicht gefangenen) Hut {shared, select, yes {deines Teams} other {deiner Farbe}}.
  move: >-
    Zieh so weit, wie du gewürfelt hast, wohin du willst, aber ohne umzukehren. Überspringen ist erlaubt. Das Feld vor
    dem Haus zählt schon mit.
  refuge: >-
    {returns, select, yes {Nur mit einem gefangenen Gegner darf dein Hut zurück in sein Haus. Es zählt als Feld; der
    Wurf darf höher sein. Gegner bleiben in deinem Käfig, {teams, select, none {deine Hüte im Stapel sind frei} other
    {Hüte deines Teams kehren frei in ihr Haus zurück}}.} other {Ein Hut, der sein Haus verlassen hat, kehrt nie zurück.
    Seine Gefangenen trägt er bis zum Schluss.}}
  rest: >-
    Eine Lichtung mit Schirm zählt als ein Feld. Sie hat nur Platz für
    {room, plural, one {einen Hut oder Stapel} other {# Hüte oder Stapel}}, und dort wird niemand gefangen.
  leftover: Mit dem ganzen Rest des Wurfs darfst du daheim einen Hut herausziehen.
  capture: >-
    Landest du auf gegnerischen Hüten, stülp deinen darüber: Sie sind gefangen. Der Stapel zieht wie ein Hut, kann
    fangen und gefangen werden. Eigene Hüte teilen sich ein Feld, notfalls am Rand.
  aim: >-
    {returns, select, yes {{winner, select, gold {Fang die Hüte der anderen und sichere dir den goldenen Hut.} survivor
    {Fang die gegnerischen Hüte, bis nur noch {teams, select, none {du freie Hüte hast} other {dein Team freie Hüte
    hat}}.} other {{teams, select, none {Fang mehr Hüte als alle anderen} other {Fang mit deinem Partner mehr Hüte als
    das andere Team}} und bring sie nach Hause.}}} other {Fang die gegnerischen Hüte und sammle sie unter deinen
    Hüten{winner, select, survivor {, bis nur noch {teams, select, none {deine Farbe} other {dein Team}} obenauf sitzt}
    other {}}.}}
  setup: >-
    Jeder stellt {pieces, plural, one {seinen Hut} other {seine # Hüte}} ins Haus seiner Farbe.{teams, select, none
    {{has-duel, select, yes { Zu zweit sitzt ihr euch gegenüber.} other {}}} other {}}{has-gold, select, yes { Der
    goldene Hut kommt auf sein markiertes Feld.} other {}}{has-seats, select, yes { Diesmal spielen {seated}.} other {}}
  end: >-
    Das Spiel endet, wenn nur noch {teams, select, none {eine Farbe} other {ein Team}} freie Hüte hat, unterwegs oder im
    Haus. {winner, select, survivor {{teams, select, none {Diese Farbe} other {Dieses Team}} gewinnt.} gold {Wer den
    goldenen Hut hat, gewinnt, auch wenn er ihn erst heimträgt. Hat ihn niemand geholt, zählen die Gefangenen.} other
    {Zähl deine gefangenen Gegner, im Käfig und in Stapeln{teams, select, none {} other {, und die deines Partners
    dazu}}.{has-gold, select, yes { Der goldene Hut zählt nicht.} other {}} Wer die meisten hat, gewinnt; bei
    Gleichstand wird der Sieg geteilt.}}
  golden-move: >-
    Nur der goldene Hut darf unterwegs fangen und den Rest des Wurfs in jede Richtung ziehen, auch zurück oder ins Haus.
  golden-hat: >-
    Fang ihn wie einen Gegner und trag ihn heim: Erst dann zählt er als dein Hut. Wer ihn dir abjagt, macht es ebenso.
    Auf Schutzfeldern ist er sicher und darf trotzdem fangen.
leads:
  leftover: Augen übrig?
  must-move: Zugzwang.
  refuge: >-
    {returns, select, yes {Heimbringen.} other {Kein Zurück.}}
notes:
  sunflower: "{has-gold, select, yes {} other {Die Sonnenblume ist ein normales Feld.}}"
  comeback: >-
    {winner, select, prisoners {Du kannst auch ohne freien Hut gewinnen: Die Gefangenen in deinem Käfig zählen weiter.}
    other {}}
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
  home: Blau kommt in den Käfig. Sein grüner Gefangener ist wieder frei.
words:
  refuge-far: Sein Haus ist für diesen Wurf zu weit weg.
