title: Hütchen-Pachisi
summary: "Gefangene Hüte werden verschleppt: Jag hinterher und befrei deine!"
differs:
  - Gespielt wird wie bei Pachisi, aber mit Hüten, die ihre Gefangenen mitnehmen.
  - Alle beginnen im Palast. Ohne freien Hut auf der Bahn hast du {tries} Versuche für eine {enter}.
  - Es gibt keine Sperren. Deine Hüte dürfen sich jedes Feld der Bahn teilen, auch das Startfeld.
  - >-
    Trag gefangene Hüte unter deinem bis zum letzten sicheren Feld vor deiner Gasse. Dort lässt du sie frei: Sie kehren
    in den Palast zurück.
  - Fängst du einen Stapel, kehren deine Hüte darin sofort in den Palast zurück.
tip: "Fang möglichst früh in deiner Runde: Je länger du einen Hut trägst, desto länger fehlt er im Rennen."
captions:
  palace: "Rot ist bereit: Alle Hüte sind im Palast."
  rescue: Mit einer 3 fängt Rot den gelben Hut und befreit den roten darunter.
notes:
  gate: Deine Gefangenen lässt du am Schirm deiner Farbe frei.
