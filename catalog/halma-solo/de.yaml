title: Solo-Halma
unlisted: [Halma allein]
summary: "Nur du und fünfzehn Figuren: Mit wie wenigen Zügen kommst du über den Stern?"
differs:
  - Gespielt wird wie bei Halma, aber allein und mit einer Farbe.
  - "Zähl deine Züge, bis alle {pieces} Figuren im Lager gegenüber stehen: je weniger, desto besser."
  - Ein Schritt zählt als ein Zug, eine ganze Sprungkette auch.
tip: >-
  Bau eine Leiter aus Figuren mit je einer Lücke dazwischen. Lass die hintersten darüberhüpfen und bau die Leiter dann
  von hinten ab.
variants: null
options: null
captions:
  setup: Von der unteren Zacke in die obere.
  setup-three: null
words:
  tick: Zähle deine Züge mit der Ersatzfigur. Eichhörnchen, Frosch oder Schnecke?
  attempt: Versuch
  date: Datum
  move-count: Züge
