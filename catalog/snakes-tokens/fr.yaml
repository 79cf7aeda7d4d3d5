title: Jeu des échelles à jetons
aliases: ["Jeu des échelles, règle 2"]
summary: Les échelles se paient, les serpents rapportent, et le premier en haut rafle la caisse.
options:
  tokens: Les jetons que chacun a gardés de la partie précédente, dans l'ordre du jeu, par exemple `23 17`.
