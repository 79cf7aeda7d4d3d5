title: Dames de Noël
aliases: [Jeux de dames de Noël, Jeu de dames de Noël]
summary: "Les rennes contre les lutins : qui restera sur le damier quand passera le père Noël ?"
rules:
  squares: "On ne joue que sur les cases numérotées : en couleur, ce sont les rouges. Les rennes s'installent du côté de la rangée 1."
  turn-order: Les rennes commencent, puis on joue chacun son tour, sans jamais passer.
  notation: "On note le départ et l'arrivée : `d4-e5`, ou `c3xe5` pour une prise. Dans la position `W:Wc3,Ke5:Bf6`, W désigne les rennes, qui jouent, B les lutins et K une dame."
notes:
  huffing: null
  longest: null
  landing: Une dame ne continue sa rafle que si elle le peut depuis la case qu'elle a choisie.
words:
  white: Rennes
  black: Lutins
