rules:
  aim: >-
    Bring als Erster alle {teams, select, none {deine {men}} other {{men} deines Teams}} einmal ums Brett und in ihre
    Zielgasse.
  setup: >-
    Jede Farbe hat {pieces} {men}{already, select, yes {: Eine kommt auf ihr Startfeld, die übrigen in ihr Lager} other
    {, die alle in ihrem Lager beginnen}}.{colours, plural, =2 {} other {{teams, select, none {{has-duel, select, yes {
    Zu zweit sitzt ihr euch gegenüber.} other {}}} other {}}}}
  turn-order: "{turns-by-throw}"
  tries: >-
    {shared, select, yes {Hat dein Team} other {Hast du}} zu Beginn deines Zugs {kind, select, hat {keinen freien Hut}
    other {keine Figur}} auf dem Ring, hast du {tries} Versuche.{has-again, select, yes { Eine {again} beendet sie,
    danach folgt ein einziger Wurf.} other {}} Auch ein Versuch, mit dem du in der Zielgasse ziehst, zählt mit.
  own-piece: >-
    Mit jedem Wurf ziehst du {kind, select, hat {einen freien Hut, der} other {eine Figur, die}} {shared, select, yes
    {deinem Team} other {dir}} gehört.
  enter: >-
    Mit {has-enter, select, yes {einer {enter}} other {jedem Wurf}} kannst du {kind, select, hat {einen Hut aus dem
    Lager auf sein} other {eine Figur aus dem Lager auf ihr}} Startfeld setzen{barred, select, yes {, wenn dort {kind,
    select, hat {keiner seiner} other {keine ihrer}} Farbe steht} other {}}. Damit ist der Wurf verbraucht.
  enter-first: >-
    Solange {men} im Lager warten, gehen das Räumen des Startfelds und das Herauskommen jedem anderen Zug vor.
  move: "{kind, select, hat {Ein Hut} other {Eine Figur}} zieht im Uhrzeigersinn genau so viele Felder, wie du gewürfelt hast. Überholen ist erlaubt."
  must-move: >-
    {free-pass, select, yes {Du darfst vor oder nach dem Wurf passen, musst es aber ansagen.} other {Wenn du ziehen
    kannst, musst du ziehen{duty, select, never {, aber herauskommen musst du nie} other {}}.}}
  capture: >-
    {kind, select, hat {Endet dein Zug auf gegnerischen Hüten, fängst du sie alle: Stülpe deinen darüber und nimm sie
    mit. Hüte {teams, select, none {deiner Farbe} other {deines Teams}}, die darunter steckten, kehren sofort ins Lager
    zurück.} other {Endet dein Zug auf einer gegnerischen Figur, muss sie zurück in ihr Lager.}}
  prisoners: >-
    Gefangene kehren in ihr Lager zurück, sobald ihr Fänger das letzte {has-safe, select, yes {graue } other {}}Feld vor
    seiner Zielgasse erreicht oder überschreitet.
  rest: >-
    Auf einem grauen Feld ist Platz für alle, und niemand wird dort {kind, select, hat {gefangen} other
    {geschlagen}}{pairs, select, share {} never {} other { oder blockiert}}.
  pairs: >-
    {pairs, select, share {Deine {men} dürfen sich jedes Feld des Rings teilen und blockieren niemanden.} never {Du
    darfst auf keinem Ringfeld landen, auf dem schon eine deiner Figuren steht.} other {Ein Feld mit zwei {kind, select,
    hat {Hüten} other {Figuren}} {teams, select, none {eines Spielers} other {eines Teams}} ist gesperrt: {pairs,
    select, block {Weder Freund noch Gegner} other {Kein Gegner}} darf es betreten oder überspringen. Die Sperre hält,
    solange beide dort stehen.}}
  home: >-
    Nach einer Runde biegt {kind, select, hat {ein Hut in die Zielgasse seiner} other {eine Figur in die Zielgasse
    ihrer}} Farbe ein und muss dort {goal, select, fill {ein freies Feld} other {das letzte Feld}} genau treffen. In der
    Gasse kann {kind, select, hat {er} other {sie}} noch aufrücken{jump, select, yes {, auch an anderen vorbei} other {,
    aber nicht überholen}}.
  teams: >-
    {colours, plural, =2 {Jeder spielt zwei gegenüberliegende Farben, die als eine gelten, aber eigene Startfelder und
    Zielgassen behalten.} other {{teams, select, facing {Dein Partner sitzt dir gegenüber} other {Die Teams
    sitzen abwechselnd}}, und Partner schlagen einander nie. Sind alle deine {men} im Ziel, {shared, select, yes
    {würfelst du für deinen Partner weiter} other {hörst du auf, und dein Partner spielt allein weiter}}.}}
  lap: >-
    Erst wenn alle deine anderen {men} im Ziel sind, darf {kind, select, hat {der letzte an seiner} other {die letzte an
    ihrer}} Gasse vorbei noch eine Runde drehen.
  lift: >-
    {kind, select, hat {Ein Hut darf von seinem Feld einen Hut} other {Eine Figur darf von ihrem Feld eine Figur}} der
    Partnerfarbe mitnehmen, solange {kind, select, hat {keiner von beiden über sein} other {keine von beiden über ihr}}
    letztes Ringfeld hinauskommt. Danach stehen sie nebeneinander.{kind, select, hat { Der Mitgenommene behält seine
    Gefangenen, neue nimmt der Träger.} other {}}
  end: >-
    Es gewinnt {teams, select, none {der erste Spieler} other {das erste Team}}, dessen {men} alle {goal, select, fill
    {in ihrer Zielgasse} other {am Ende ihrer Zielgasse}} stehen.
  notation: >-
    Schreibe den Wurf, dann von und nach: `6 Lager-{start}`, `{homecoming}`{has-lift, select, yes {, `4 6-10 trägt`} other {}}. Ein
    unbrauchbarer Wurf steht allein{may-decline, select, yes
    {; wer verzichtet, schreibt `6 passe`} other {}}. Von mehreren {kind, select, hat {Hüten auf
    einem Feld zieht der} other {Figuren auf einem Feld zieht die}} zuletzt angekommene; `3 12/1-15` zieht {kind,
    select, hat {den ersten} other {die erste}}.
  position: >-
    In der Stellung `R:R5,A2:G20` ist Rot (R) am Zug und steht auf 5 und A2, Grün (G) auf 20. Die übrigen sind im
    Lager.{kind, select, hat { `R5+G` trägt einen grünen Gefangenen.} other {}}
  claim: Die Zahl nach `=` muss angeben, wie viele deiner {men} im Ziel sind. Du darfst sie weglassen.
words:
  men: "{kind, select, hat {Hüte} other {Figuren}}"
  wrong-throw: Gewürfelt wurde eine {n}.
  wrong-start: Das Startfeld ist {cell}.
  start-taken: Feld {cell} muss erst geräumt werden.
  other-home: Diese Gasse gehört einer anderen Farbe.
  too-high: Eine {n} ist zu hoch.
  no-lap: Eine zweite Runde gibt es nicht.
  home-taken: Feld {cell} ist besetzt.
  blocked: Auf {cell} steht eine Sperre.
  past-gate: Über {cell} hinaus geht es nicht gemeinsam.
  no-passenger: Auf diesem Feld steht kein Partner zum Mitnehmen.
