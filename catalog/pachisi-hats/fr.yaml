title: Pachisi des petits chapeaux
aliases: [Le pachisi des petits chapeaux]
summary: Un chapeau pris se fait emporter, à moins qu'un ami ne le rattrape pour le délivrer.
captions:
  rescue: Avec un 3, Rouge prend Jaune, et le chapeau rouge du dessous rentre au camp.
