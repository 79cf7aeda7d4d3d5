title: Reversi
summary: "Enfermez une ligne de pions et retournez-la à votre couleur : rien n'est joué avant la dernière case."
notes:
  one-line: Contrairement au jeu moderne, un coup ne retourne jamais plus d'une ligne.
captions:
  setup: Les quatre premiers pions.
  enclosing: Un pion en f5 enferme e5, qui est retourné.
  turning: Rouge ferme deux lignes en f3 et choisit la rangée.
