title: Enfer et paradis
summary: Pour une fois, le dessous des dés compte aussi.
rules:
  aim: Avoir le plus de points après la dernière manche.
  scoring: "Chaque dé forme un nombre à deux chiffres : le dessus, le paradis, donne les dizaines, et le dessous, l'enfer, les unités. Ajoutez les deux nombres à votre total. Dessus et dessous font toujours 7 : inutile de regarder."
captions:
  example: "Un 5 donne 52 et un 3 donne 34 : ensemble, 86."
