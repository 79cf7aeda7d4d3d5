title: Das königliche Spiel von Ur
aliases: [Königsspiel von Ur]
summary: Auf einem Brett aus dem alten Sumer springst du auf gegnerische Steine und führst sie gefangen ab.
notes:
  rosettes: "{has-bonus, select, no {Die Rosetten sind in diesem Spiel nur Schmuck.} other {}}"
  rank: "{stacks, select, yes {Ein befreiter Offizier bleibt Offizier.} other {}}"
options:
  pieces: Wie viele Steine jeder hat, meist 5 oder 7.
captions:
  start: Weiß spielt auf Reihe 1, Schwarz auf Reihe 3.
  enter: Eine 5 setzt einen Stein in die gemeinsame Reihe.
  carry: Schwarz ist mit einem weißen Gefangenen von b2 nach e2 gezogen und hat den eigenen Stein darunter befreit.
  officer: Mit einer 2 zieht der Offizier zurück und fängt.
