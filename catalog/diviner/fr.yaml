title: Le devin
summary: Devinez le total de dés que vous n'avez jamais vus.
rules:
  aim: Étonner un ami en connaissant le résultat d'un calcul secret.
  setup: Confiez deux dés à votre ami et tournez-lui le dos.
  turn-order: Chacun peut présenter ce tour de magie, dans n'importe quel ordre.
  throw: "Votre ami lance une fois les deux dés. Demandez-lui d'additionner en silence les deux dessus et les deux dessous. Concentrez-vous très fort, et annoncez : « Quatorze ! »"
  secret: "Le secret : le 1 est à l'opposé du 6, le 2 du 5 et le 3 du 4. Le dessus et le dessous d'un dé font donc 7, et deux dés font 14, quoi qu'il arrive."
  end: "Il n'y a ni gagnant ni fin. Mais la réponse ne change jamais : changez plutôt de public !"
  game-over: On peut recommencer ce tour autant qu'on veut.
  result: Il n'y a pas de résultat à noter.
captions:
  picture: Quel que soit le dessus, chaque dé fait 7.
  example: "Sous un 3 et un 5 se cachent un 4 et un 2 : 3 + 5 + 4 + 2 font 14. Comme tout autre lancer."
words:
  line: les deux dessus et la réponse, par exemple `3+5 = 14`
  claimed: la somme des deux dessus et des deux dessous
  top: Dessus
  under: Dessous
  opposites: Deux faces opposées font toujours 7
