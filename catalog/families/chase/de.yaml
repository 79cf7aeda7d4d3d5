rules:
  aim: >-
    {returns, select, yes {{winner, select, gold {Fange die anderen und sichere dir den goldenen Hut.} other {Fange die
    Hüte der anderen und bring sie in deine Zuflucht, ohne selbst erwischt zu werden.}}} other {Fange die Hüte der
    anderen, bis ein Turm daraus wird, auf dem deiner ganz oben sitzt.}}
  setup: >-
    Jeder stellt {pieces, plural, one {einen Hut} other {# Hüte}} in die Zuflucht seiner Farbe.{teams, select, none
    {{has-duel, select, yes { Zu zweit sitzt ihr euch gegenüber.} other {}}} other {}}{has-gold, select, yes { Der
    goldene Hut kommt auf {gold-square}.} other {}}
  turn-order: "{turns-by-throw}"
  own-piece: >-
    Zieh einen freien Hut {shared, select, yes {deines Teams} other {deiner Farbe}}, auf dem Brett oder aus der
    Zuflucht. Frei ist jeder Hut, der nicht gefangen ist.{shared, select, yes { Du kommst auch dran, wenn nur dein
    Partner noch einen hat.} other { Wer keinen hat, wird übersprungen.}}
  move: >-
    Ein Hut zieht genau so viele Felder, wie du gewürfelt hast, in jede Richtung, aber ohne unterwegs umzukehren. Er
    darf an Kreuzungen abbiegen und andere Hüte überspringen. Beim Herauskommen ist das Feld vor der Zuflucht der erste
    Schritt.
  capture: >-
    Endet dein Zug auf gegnerischen Hüten, fängst du sie alle: Stülpe deinen darüber. Der Stapel zieht nun wie ein
    einziger Hut, kann fangen und gefangen werden. Eigene Hüte stehen einfach nebeneinander.
  rest: >-
    Ein graues Feld hat nur Platz für {room, plural, one {einen Hut oder Stapel} other {# Hüte oder Stapel}}, und dort
    wird niemand gefangen.
  refuge: >-
    {returns, select, yes {Ein Hut darf nur in die Zuflucht seiner Farbe, und nur mit einem gefangenen Gegner. Die
    Zuflucht zählt als ein Schritt, und du musst sie nicht genau treffen. Gegnerische Hüte bleiben für immer dort; deine
    eigenen aus dem Stapel sind wieder frei.} other {Ein Hut, der seine Zuflucht verlassen hat, kehrt nie zurück. Seine
    Gefangenen nimmt er bis zum Schluss mit.}}
  leftover: Übrige Augen darfst du verfallen lassen oder alle mit einem Hut aus dieser Zuflucht ziehen.
  teams: >-
    {teams, select, facing {Dein Partner sitzt dir gegenüber.} other {Der Erste und der Dritte bilden ein Team
    gegen den Zweiten und den Vierten.}} Partner teilen sich Felder und fangen einander nie.{returns, select, yes {
    Bringst du einen Hut deines Partners in eine Zuflucht, kehrt er frei in seine eigene zurück.} other {}}
  golden-hat: >-
    Den goldenen Hut fängst und trägst du wie einen Gegner; er zählt aber nichts. Ist er in deiner Zuflucht, gehört er
    dir, bis ihn jemand fängt. Er fängt sogar auf grauen Feldern und ist dort selbst sicher.
  golden-move: >-
    Nur der goldene Hut darf unterwegs zum Fangen anhalten und den Rest des Wurfs in jede Richtung ziehen, auch zurück.
    Er darf seinen Fang im selben Zug heimbringen.
  end: >-
    Das Spiel endet, wenn nur noch {teams, select, none {eine Farbe} other {ein Team}} freie Hüte hat, auf dem Brett
    oder in der Zuflucht. {winner, select, survivor {{teams, select, none {Diese Farbe} other {Dieses Team}} gewinnt.}
    gold {Wer den goldenen Hut hat, gewinnt, auch wenn er ihn nur trägt. Hat ihn niemand geholt, zählen die Gefangenen.}
    other {Es gewinnt, wer die meisten gegnerischen Hüte hat, unterwegs oder in der Zuflucht{teams, select, none {}
    other {; Partner zählen zusammen}}. Bei Gleichstand teilt ihr euch den Sieg.}}
  notation: >-
    Schreibe den Wurf, dann von und nach: `3 Zuflucht-2`, `4 2-6`{returns, select, yes {, `5 2-Zuflucht-1`} other
    {}}.{has-gold, select, yes { Der goldene Hut kommt mit `3 Gold-G2` heraus und nennt jeden Fang: `5 G2-G4-G1`.} other
    {}} Von mehreren Stapeln auf einem Feld zieht der zuletzt angekommene; `3 12/1-15` zieht den ersten.
  position: >-
    In der Stellung `G:G2+B,7:B26` ist Grün (G) am Zug, mit einem Hut auf 2 über einem blauen und einem auf 7; Blau hat
    einen auf 26. Die übrigen stehen in der Zuflucht.{has-gold, select, yes { `G7*` ist der goldene Hut, `G7+N` trägt
    ihn.} other {}}
  claim: Die Zahl nach `=` muss angeben, wie viele gegnerische Hüte du hast. Du darfst sie weglassen.
words:
  gold: "{n, plural, one {# goldener Hut} other {# goldene Hüte}}"
  one-stop: Ein Zug nennt nur das Feld, auf dem er endet.
  not-golden: Das ist ein gewöhnlicher Hut.
  no-prey: Auf {cell} ist niemand zu fangen.
  too-far: Er kann {cell} nicht erreichen und noch ein Auge übrig haben.
  no-prisoner: Dieser Hut trägt keinen Gegner.
  refuge-far: Seine Zuflucht ist für diesen Wurf zu weit weg.
  none-left: "{gold, select, yes {Der Zug sagt nicht, wohin der goldene Hut geht.} other {Es ist kein Auge übrig.}}"
