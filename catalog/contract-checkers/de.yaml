title: Dame mit Reserve
summary: Dame mit Verstärkung, die genau dann kommt, wenn du sie brauchst.
notes:
  reserve: "Steine in Reserve zählen mit: Auch ohne Stein auf dem Brett spielst du weiter, wenn einer hinein kann. In einer Stellung lässt `@1` einer Seite einen Stein in Reserve."
options:
  entry: Das Einsetzfeld von Weiß auf der Grundreihe. Das von Schwarz liegt gegenüber.
captions:
  entry: Ein Stein wird eingesetzt
