title: La loterie
summary: Dix numéros porte-bonheur sur votre billet, cinq rouges et cinq noirs.
rules:
  aim: Être le premier à barrer tous les numéros de son billet.
  throw: "À votre tour, lancez une fois les quatre dés : deux rouges et deux noirs."
  scoring: "Les dés rouges forment un numéro rouge et les noirs un numéro noir, dans l'ordre qu'on veut : 2 et 1 font 12. Barrez ceux qui sont encore sur votre billet. Un dé rouge ne se marie jamais avec un noir."
  end: Le premier qui n'a plus rien à barrer gagne aussitôt.
captions:
  example: Anne barre le 12 rouge et le 56 noir. Le 1 rouge et le 2 noir de Paul ne font rien.
words:
  prepare: Chacun prend un billet, qui porte {numbers}, une fois en rouge et une fois en noir.
  line: les deux dés rouges, puis les deux noirs, par exemple `2+1+5+6`
  claimed: le compte des numéros que le joueur a barrés
