title: Solo-Halma
aliases: [Halma allein]
summary: "Nur du und fünfzehn Figuren: Mit wie wenigen Zügen kommst du über den Stern?"
notes:
  one-move: Eine Sprungkette zählt als ein Zug, egal wie lang sie ist.
options: null
captions:
  setup: Von der unteren Zacke in die obere.
  setup-three: null
