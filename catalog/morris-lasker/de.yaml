title: Lasker-Mühle
aliases: [Laskermühle]
summary: "Mühle mit einer Wahl in jedem Zug: einen neuen Stein setzen oder einen alten ziehen."
options:
  pieces: Wie viele Steine jeder hat; oft nimmt man zehn.
captions:
  move: Weiß öffnet eine Mühle, obwohl noch Vorrat da ist.
