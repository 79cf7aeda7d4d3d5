title: Hütchen-Pachisi im Team
summary: "Zwei gegen zwei: Zieh die Hüte deines Partners, rette sie und nimm sie sogar huckepack."
differs:
  - Gespielt wird wie beim Hütchen-Pachisi, aber zwei gegen zwei.
  - Partner sitzen sich gegenüber, fangen einander nie und befreien sich gegenseitig.
  - >-
    Du spielst mit den Hüten beider Farben. {tries} Versuche gibt es nur, wenn dein Team keinen freien Hut auf der Bahn
    hat.
  - Ein Hut darf von seinem Feld einen Partnerhut mitnehmen, höchstens bis vor die Gasse einer der beiden Farben.
  - Das erste Team mit allen Hüten im Ziel gewinnt.
tip: "Zieh möglichst oft zu deinem Partner aufs Feld: Dann bringt ein Wurf zwei Hüte voran."
captions:
  lift: Mit einer 3 trägt Rot den grünen Hut auf ein sicheres Feld.
