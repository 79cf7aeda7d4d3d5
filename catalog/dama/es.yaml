title: Damas turcas de club
summary: La versión de competición, donde hasta una pieza sola sigue luchando.
