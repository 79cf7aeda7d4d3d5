title: Pärchen suchen
aliases: [Memory, Gedächtnisspiel]
summary: Wo war noch mal die andere Katze? Das Spiel, in dem die Kleinsten die Großen schlagen.
tip: >-
  Nenn für kleine Kinder jedes Bild laut: „Die Katze liegt in der Ecke!“ Beginn deinen Zug mit einer
  neuen Karte: Vielleicht kennst du ihren Zwilling schon.
tells:
  first-game: "{pairs, plural, =33 {Nehmt nur 6 Paare und legt 3 Reihen mit je 4 Karten. Versucht es dann mit 12 Paaren in 4 Reihen mit je 6.} other {}}"
leads:
  first-game: Zum ersten Mal?
labels:
  pairs: Paare
options:
  pairs: Wie viele Paare mitspielen; für die Jüngsten passen 6 bis 12.
captions:
  miss: "Katze und Boot: wieder umdrehen."
  pair: "Zwei Katzen: behalten und noch einmal!"
