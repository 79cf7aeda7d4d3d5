title: Dames
aliases: [Jeu de dames]
summary: "Sautez, enchaînez les prises et couronnez vos pions : le grand classique, sur un petit damier."
notes:
  huffing: "Si on oublie une prise, on reprend son coup : on ne souffle pas la pièce."
