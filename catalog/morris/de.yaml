title: Mühle
aliases: [Mühlespiel]
summary: Drei Steine in eine Reihe, dem Gegner einen wegschnappen, und gleich noch einmal.
captions:
  setup: "Das leere Brett: Gespielt wird auf den Punkten."
  move: Ein Schritt auf einer Linie.
  mill: Weiß schließt auf g1 eine Mühle und nimmt e5.
  protection: "Weiß nimmt e4: Die schwarze Mühle ist sicher."
  flying: Mit drei Steinen fliegt Weiß nach b6.
