title: Leiterspiel
aliases: [Schlangen und Leitern]
summary: Wer ist zuerst oben? Jede Leiter ist eine Abkürzung, jede Schlange eine Rutschpartie.
options:
  overshoot: Mit `stay` verfällt ein Wurf über das Ziel hinaus. Mit `bounce` wird der Rest rückwärts gezählt.
captions:
  start: Alle beginnen unten links.
  first: Wohin eine 5 im ersten Wurf führt.
