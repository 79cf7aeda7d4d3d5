title: Dama turca
summary: Las damas turcas de los clubes, donde hasta una pieza sola sigue luchando.
