title: Dames internationales
summary: Le jeu des tournois, où il faut prendre le plus de pièces possible et où les pièges viennent de loin.
notes:
  tournament: En tournoi, on peut réclamer la nulle quand les coups se répètent ; continuer n'est pas une faute.
