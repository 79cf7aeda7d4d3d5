title: Hütchen-Pachisi im Team
summary: "Zwei gegen zwei: Zieh die Hüte deines Partners, rette sie und nimm sie sogar huckepack."
notes:
  passenger: Stehen mehrere Hüte des Partners auf dem Feld, wird der zuletzt angekommene mitgenommen.
captions:
  lift: Mit einer 3 trägt Rot Grün in Sicherheit.
