title: Durchbruch-Dame
summary: "Ein Wettlauf durch die gegnerischen Reihen: Die erste Dame gewinnt."
differs:
  - Gespielt wird wie bei der Internationalen Dame, aber wer zuerst eine Dame bekommt, gewinnt.
  - Es genügt nicht, die letzte Reihe beim Schlagen nur zu berühren.
rules:
  crowning: "{crowning, select, at-once {Erreicht dein Stein die letzte Reihe, wird er sofort zur Dame und schlägt als Dame weiter, wenn er kann.} stop {Erreicht dein Stein die letzte Reihe, bleibt er dort stehen, auch mitten im Schlagen, und wird zur Dame.} other {Bleibt dein Stein auf der letzten Reihe stehen, wird er zur Dame.}}{goal, select, king {} other { Dreh seine Krone nach oben oder leg einen zweiten Stein darauf.}}"
tip: Steine sind hier billig. Opfere zwei oder drei, wenn dafür einer freie Bahn zur letzten Reihe hat.
notes:
  tournament: null
