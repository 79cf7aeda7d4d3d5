title: Pachisi
summary: Lauf durch den Palastgarten, wirf die anderen raus und versperr ihnen den Weg.
rules:
  setup: >-
    {already, select, yes {Jede Farbe hat {pieces} {men}: {kind, select, hat {Einer} other {Eine}} kommt auf ihr
    Startfeld, die übrigen in ihren Palast.} other {Stellt die {pieces} {men} jeder Farbe in ihren Palast.}}{colours,
    plural, =2 {} other {{teams, select, none {{has-duel, select, yes { Zu zweit sitzt ihr euch gegenüber.} other {}}}
    other {}}}}{has-seats, select, yes { Diesmal spielen {seated}.} other {}}
  enter: >-
    Mit {has-enter, select, yes {einer {enter}} other {jedem Wurf}} darfst du {kind, select, hat {einen Hut aus dem
    Palast auf sein} other {eine Figur aus dem Palast auf ihr}} Startfeld setzen{barred, select, yes {, wenn dort {kind,
    select, hat {keiner} other {keine}} derselben Farbe steht} other {}}. Damit ist der Wurf verbraucht.
  capture: >-
    {kind, select, hat {Landest du auf gegnerischen Hüten, stülp deinen über alle und nimm sie mit. Hüte {teams, select,
    none {deiner Farbe} other {deines Teams}}, die darunter steckten, kehren frei in den Palast zurück.} other {Landest
    du auf einer gegnerischen Figur, muss sie zurück in ihren Palast.}}
  prisoners: >-
    Erreicht oder passiert ein Hut das letzte {has-safe, select, yes {sichere } other {}}Feld vor seiner Gasse, kehren
    seine Gefangenen in ihre Paläste zurück.
  rest: >-
    {pairs, select, barrier {Auf Grau wird niemand geschlagen: Zwei Farben dürfen sich das Feld teilen.} other {Auf Grau
    ist Platz für alle, und niemand wird {kind, select, hat {gefangen} other {geschlagen}}{pairs, select, share {} never
    {} other { oder blockiert}}.}}
leads:
  rest: Sichere Felder.
notes:
  middle: "{goal, select, fill {Deine Gasse ist das Ziel: Die Mitte betritt niemand.} other {}}"
  start: >-
    Ein Startfeld schützt nicht: Wer herauskommt, {kind, select, hat {fängt} other {schlägt}} den Gegner, der dort
    steht.
variants:
  colours=1: Jeder spielt nur eine Farbe.
  colours=2: >-
    Zu zweit nimmt jeder zwei gegenüberliegende Farben. Sie spielen wie eine, doch jede behält Startfeld und Gasse. Zum
    Sieg müssen beide ins Ziel.
labels:
  colours: Farben pro Person
  colours=1: Jeder eine Farbe
  colours=2: Jeder zwei Farben
options:
  colours: Zu zweit kann jeder zwei gegenüberliegende Farben spielen.
  seats: Die Farbe jedes Spielers in Spielreihenfolge, etwa „grün gelb blau rot“.
tip: Warte auf einem sicheren Feld, bis ein Gegner vorbei ist, und jag ihm dann nach. Meide fremde Startfelder.
story: Pachisi kommt aus Indien und ist der Urahn vieler Laufspiele.
captions:
  palace: "Rot ist bereit: drei im Palast, eine am Start."
  safe: Unter dem Schirm ist Rot vor Gelb sicher.
  pair: Rot kommt an der gelben Sperre nicht vorbei.
  home: Mit einer 3 biegt Rot in die Zielgasse ein.
