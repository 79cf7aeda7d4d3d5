title: Eckdame
summary: Ein friedliches Rennen von Ecke zu Ecke, bei dem die Steine des Gegners als Sprungbrett dienen.
rules:
  squares: Gespielt wird auf allen {columns} mal {ranks} Feldern, hellen wie dunklen. Dreht das Brett so, dass Weiß die Ecke a1 vor sich hat und Schwarz die Ecke gegenüber.
  man-step: Ein Stein zieht in einer von fünf Richtungen auf ein Nachbarfeld, aber nie zurück zur eigenen Ecke. Drei führen auf die ferne Ecke zu, zwei laufen quer.
  jump: Ein Stein darf in denselben fünf Richtungen über einen benachbarten Gegner auf das leere Feld dahinter springen. Er darf weiterspringen und anhalten, wann er will, aber kein Feld zweimal betreten. Geschlagen wird nicht, und eigene Steine überspringt man nie.
notes:
  huffing: null
  free-jumps: Niemand muss springen, und ein Zug besteht aus einem Schritt oder aus Sprüngen, nie aus beidem.
captions:
  step: Die fünf Richtungen
  jump: Zwei Sprünge; niemand wird geschlagen
