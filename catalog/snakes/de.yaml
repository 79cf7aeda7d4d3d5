title: Leiterspiel
aliases: [Schlangen und Leitern]
summary: Wer ist zuerst oben? Jede Leiter ist eine Abkürzung, jede Schlange eine Rutschpartie.
options:
  overshoot: Mit `stay` verfällt ein Wurf über das Ziel hinaus. Mit `bounce` wird der Rest rückwärts gezählt.
captions:
  start: Alle beginnen unten links.
  climb: Eine 4 von Feld 1 endet auf der 5, und die Leiter führt hinauf zur 26.
