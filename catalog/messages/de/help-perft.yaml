use: SPIEL TIEFE
short: Die Zugfolgen einer bestimmten Länge zählen
long: "Zählt die Zugfolgen, um die Regeln mit veröffentlichten Zahlen zu vergleichen. Zwei Wege zur selben\nStellung in einem Zug zählen einmal, erzwungenes Passen ist ein Zug, und ein beendetes Spiel hat keinen."
examples: "coffret perft checkers 9\ncoffret perft draughts-international 6 --position W:W6-10:B41-45"
