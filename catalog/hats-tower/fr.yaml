title: La course à la tour
summary: "Personne ne rentre : les piles grandissent jusqu'à ce qu'un seul chapeau les coiffe toutes."
