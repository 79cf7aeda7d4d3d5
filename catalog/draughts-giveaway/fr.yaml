title: Dames à l'envers
aliases: [Qui perd gagne]
summary: Qui perd tout a gagné, et donner ses pions est plus dur qu'il n'y paraît.
options:
  blocked: "Le sort de qui a des pièces mais ne peut plus jouer : il gagne (`wins`) ou il perd (`loses`)."
