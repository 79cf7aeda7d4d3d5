title: La course à la tour
summary: "Personne ne rentre : les piles grandissent jusqu'à ce qu'un seul chapeau les coiffe toutes."
differs:
  - Jouez comme au Jeu des chapeaux, mais personne ne rentre.
  - "Un chapeau sorti de sa maison n'y revient jamais : les piles ne font que grandir."
  - Les prisonniers ne comptent pas. Le dernier à garder un chapeau libre gagne.
tip: >-
  Gardez un chapeau à la maison le plus longtemps possible. Il n'y risque rien, et pourra coiffer la tour au dernier
  moment.
