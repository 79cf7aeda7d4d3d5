title: Blockade
summary: "Ohne Sprünge: Schleich dich an einen einsamen Stein heran und schließ den Ring um ihn."
notes:
  huffing: null
  edges: In der Mitte braucht man vier Steine zum Umzingeln, am Rand zwei, in der Ecke einen. Eine eingesperrte Gruppe wird nicht gefangen.
captions:
  enclosure: Der vierte Stein schließt den Ring
  edge: Am Rand genügen zwei
