title: Hütchenjagd
aliases: [Fang den Hut, Hütchenspiel]
summary: Stülp deinen Hut über die anderen und flitz mit ihnen heim, bevor es dich selbst erwischt.
notes:
  comeback: >-
    {winner, select, prisoners {Du kannst auch ohne freien Hut gewinnen: Die Gefangenen in deiner Zuflucht zählen
    weiter.} other {}}
  spokes: Die Speichen stehen allen Farben offen.
options:
  ending: Mit `offensive` gewinnt, wer die meisten Gefangenen hat, mit `defensive` der Letzte mit einem freien Hut.
  seats: >-
    Die Farbe (auf Englisch) oder der Buchstabe jedes Spielers, in Spielreihenfolge, etwa `green yellow blue red`.
captions:
  start: Jeder Hut beginnt in seiner Zuflucht.
  ways: Alles, was Grün mit einer 3 tun kann.
  cover: Mit einer 3 fängt Grün den Hut auf 7.
  home: "Eine 5: drei Schritte mit dem Gefangenen hinein, dann zwei wieder hinaus."
