title: La paire
summary: Les dés rouges donnent, les dés noirs reprennent.
rules:
  aim: Avoir le plus de points après {rounds} manches.
  throw: "À votre tour, lancez une fois les quatre dés : deux rouges et deux noirs."
  scoring: Les deux dés rouges font monter votre total, les deux noirs le font descendre. Il peut passer sous zéro.
captions:
  example: "Rouges 6 et 2 contre noirs 3 et 1 : 8 − 4, soit 4 points."
words:
  line: les deux dés rouges, puis les deux noirs, par exemple `6+2+3+1`
